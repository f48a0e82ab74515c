// A body with no wheels, and a wheel in a file of its own.

#include <gmock/gmock.h>

#include "app/drive/yard.hpp"
#include "app/models/gltf.hpp"
#include "app/platform/many_windows.hpp"
#include "app/screens/offscreen_shell.hpp"
#include "chicane/car_file.hpp"
#include "models/own_car.hpp"
#include "support/scratch.hpp"

namespace chicane::app {
namespace {

using test::Gltf;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr std::array<Vec3, 4> corners{
    {{0.75f, 0.3f, 1.5f}, {-0.75f, 0.3f, 1.5f}, {0.75f, 0.3f, -1}, {-0.75f, 0.3f, -1}}};

Gltf shell() {
    Gltf file;
    file.add("", box({0, 0.8f, 0.25f}, {1.6f, 1.2f, 4}, {}));
    return file;
}

/// 0.35 m in radius and 0.2 m wide, far from its origin, with a cap that stands out toward `outward`.
Gltf loose_wheel(const Vec3& outward, float unit = 1) {
    const Vec3 hub{3, -2, 5};
    Gltf file;
    file.add("", rod(hub - outward * (0.1f * unit), hub + outward * (0.08f * unit), 0.35f * unit, {}, 24));
    file.add("", rod(hub + outward * (0.08f * unit), hub + outward * (0.1f * unit), 0.1f * unit, {}, 24));
    return file;
}

struct BodyAndWheel : TestWithWindows {
    std::filesystem::path car_file(const Gltf& body, const Gltf& wheel, const std::string& more = "") {
        const std::string name = std::to_string(files++);
        body.write(scratch.folder / (name + "body.gltf"));
        wheel.write(scratch.folder / (name + "wheel.gltf"));
        return scratch.write(name + ".toml", "look = { model = '" + name + "body.gltf', wheel_model = '" +
                                                 name + "wheel.gltf' }\n" + more);
    }

    static CarModel car_of(const std::filesystem::path& path) { return model_to_drive(read_car_file(path)); }

    static std::shared_ptr<const OwnCar> art_of(const CarModel& car) {
        return load_own_car(car.settings().look.model, car.settings().look.wheel_model);
    }

    void expect_no_wheels(const Gltf& body) {
        const auto path = body.write(scratch.folder / (std::to_string(files++) + ".gltf"));
        EXPECT_THAT([&] { (void)load_own_car(path); },
                    ThrowsMessage<Error>(testing::AllOf(HasSubstr("no wheels"), HasSubstr("wheel_model"))));
    }

    test::Scratch scratch;
    int files = 0;
};

TEST_F(BodyAndWheel, WhatIsLeftAtTheCornersOfABodyIsNotTakenForWheels) {
    struct Part {
        const char* name;
        Vec3 half_axle;
        float radius;
    };
    for (const Part& part : {Part{"", {0.015f, 0, 0}, 0.17f},             // A brake disc.
                             Part{"", {0.05f, 0, 0}, 0.12f},              // A drum.
                             Part{"wheel_mount", {0.04f, 0, 0}, 0.04f},   //
                             Part{"wheel_housing", {0.1f, 0, 0}, 0.35f},  //
                             Part{"", {0, 0, 0.05f}, 0.11f}}) {           // A lamp or a pipe.
        SCOPED_TRACE(part.radius);
        Gltf body = shell();
        const bool is_housing = part.radius > 0.3f;
        for (const Vec3& at : corners) {
            body.add(part.name, is_housing
                                    ? box(at + Vec3{0, 0.25f, 0}, {0.2f, 0.7f, 0.8f}, {})
                                    : rod(at - part.half_axle, at + part.half_axle, part.radius, {}, 16));
        }
        expect_no_wheels(body);
    }
}

TEST_F(BodyAndWheel, ABodyIsNotStoodOnRoundThingsAtItsEnd) {
    Gltf body = shell();
    for (const float x : {0.7f, -0.7f}) {
        for (const float y : {0.3f, 1.3f})
            body.add("", rod({x - 0.06f, y, -1.7f}, {x + 0.06f, y, -1.7f}, 0.15f, {}, 16));
    }
    expect_no_wheels(body);
}

TEST_F(BodyAndWheel, TheWheelIsCentredAndFacesOutwardHoweverItWasDrawn) {
    for (const Gltf& wheel : {loose_wheel({1, 0, 0}), loose_wheel({-1, 0, 0}), loose_wheel({0, 1, 0}),
                              loose_wheel({0, 0, -1}), loose_wheel({0, 0, 1}, 100)}) {
        SCOPED_TRACE(files);
        const CarModel car = car_of(car_file(shell(), wheel));
        EXPECT_NEAR(*car.corner(3).wheel.radius, 0.35, 0.004);
        EXPECT_NEAR(*car.corner(3).wheel.width, 0.2, 0.002);
        EXPECT_LT(length(*car.settings().body.size - Vec3{1.6f, 1.2f, 4}), 0.002);
        for (const OwnCar::Wheel& each : art_of(car)->wheels) {
            for (const Vertex& vertex : each.spinning.at(0).mesh.vertices) {
                const float outward = each.hub.x > 0 ? vertex.position.x : -vertex.position.x;
                EXPECT_LT(std::hypot(vertex.position.y, vertex.position.z),
                          outward > 0.09f ? 0.105f : 0.355f);
            }
        }
    }
}

TEST_F(BodyAndWheel, TheCarFilePlacesWheelsUnderABodyThatStaysAsItIs) {
    const CarModel car =
        car_of(car_file(shell(), loose_wheel({1, 0, 0}),
                        "body.ground_clearance = 0.3\naxle = [{ position = 1.4, track = 1.3 }, "
                        "{ position = -0.6 }, { position = -1.5 }]\n"));
    ASSERT_EQ(car.wheel_count(), 6);
    EXPECT_LT(length(car.hub(5) - Vec3{-0.65f, 0.35f, -1.5f}), 0.004);
    const auto art = art_of(car);
    const BodyPlacement body = body_placement(*art, car);
    EXPECT_NEAR(body.scale, 1, 1e-3);
    EXPECT_LT(length(art->body.at(0).mesh.bounds().low + body.offset - Vec3{-0.8f, 0.3f, -2}), 0.002);
    EXPECT_LT(art->wheels[nearest_wheel(*art, body, car.hub(5))].hub.x, 0);
}

TEST_F(BodyAndWheel, EmptyNodesOrTheBodysOwnWheelsSayWhereItGoes) {
    Gltf marked = shell(), whole = shell();
    for (const Vec3& at : corners) {
        marked.add_empty(
            at.z > 0 ? "wheel_rear" : "wheel_front",
            ", \"translation\": [" + std::to_string(at.x) + ", 0.3, " + std::to_string(at.z) + "]");
        whole.add("", rod(at - Vec3{0.1f, 0, 0}, at + Vec3{0.1f, 0, 0}, 0.3f, {}, 16));
    }
    for (const auto& [body, radius] : {std::pair(marked, 0.35f), std::pair(whole, 0.3f)}) {
        const CarModel car = car_of(car_file(body, loose_wheel({0, 0, 1})));
        EXPECT_LT(length(car.hub(0) - Vec3{0.75f, radius, 1.25f}), 0.005);
        EXPECT_EQ(art_of(car)->wheels[0].spinning.at(0).mesh.indices.size(),
                  2 * rod({}, {1, 0, 0}, 1, {}, 24).indices.size());
    }
    expect_no_wheels(marked);
}

TEST_F(BodyAndWheel, AFileThatIsNoWheelIsRefused) {
    EXPECT_THAT([&] { (void)car_of(car_file(shell(), shell())); },
                ThrowsMessage<Error>(HasSubstr("wheel.gltf: is not shaped like a wheel")));
}

TEST_F(BodyAndWheel, TheWheelIsDrawnOnAGeneratedBodyToo) {
    Gltf wheel = loose_wheel({1, 0, 0});
    wheel.materials =
        R"("materials": [{"pbrMetallicRoughness": {"metallicFactor": 0, "baseColorFactor": [1, 0, 1, 1]}}])";
    wheel.write(scratch.folder / "wheel.gltf");
    const auto path = scratch.write("car.toml", "look = { wheel_model = 'wheel.gltf', paint = [1, 1, 0] }\n");
    OffscreenShell shell({256, 192}, yard(),
                         {.car = path.string(),
                          .area = "open",
                          .camera = CameraKind::orbit,
                          .orbit = {.bearing_deg = 90, .distance = 6},
                          .hud = false,
                          .sound = false});
    const Picture picture = shell.picture();
    int magenta = 0, yellow = 0;
    for (std::size_t i = 0; i < picture.pixels.size(); i += 3) {
        const int red = picture.pixels[i], green = picture.pixels[i + 1], blue = picture.pixels[i + 2];
        magenta += std::min(red, blue) > 2 * green + 10 ? 1 : 0;
        yellow += std::min(red, green) > 2 * blue + 10 ? 1 : 0;
    }
    EXPECT_GT(magenta, 10);
    EXPECT_GT(yellow, 100);
}

}  // namespace
}  // namespace chicane::app
