#include "bench/scene.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/PlaneShape.h>

#include <cmath>

#include "chicane/jolt_convert.hpp"
#include "chicane/jolt_world.hpp"
#include "vehicle/terrain.hpp"

namespace chicane::bench {

namespace {

constexpr int samples = 512;

/// The first is a 1500 kg rear-drive car with everything else, the standard assists too, left to its default.
/// The others differ in mass and wheelbase, and in turn have front, all-wheel and rear drive.
CarModel bench_car(int number) {
    CarSettings car;
    car.body.mass = 1500 + 25.0f * (number % 2 == 0 ? number : -number);
    if (number == 0) return CarModel(car);
    const float front_share = std::array{0.0f, 1.0f, 0.5f}[number % 3];
    car.axles.resize(2);
    car.axles[0].position = 1.2f + 0.01f * number;
    car.axles[1].position = -1.3f;
    car.axles[0].drive_share = front_share;
    car.axles[1].drive_share = 1 - front_share;
    return CarModel(car);
}

Heightfield hills() {
    constexpr float spacing = 2.5f;
    Heightfield field{{-spacing * samples / 2, 0, -spacing * samples / 2}, spacing, samples};
    for (int z = 0; z < samples; ++z) {
        for (int x = 0; x < samples; ++x)
            field.heights.push_back(1.2f * std::sin(0.11f * x) * std::sin(0.13f * z));
    }
    return field;
}

JPH::RefConst<JPH::Shape> mesh_of(const Heightfield& field) {
    JPH::VertexList vertices;
    JPH::IndexedTriangleList triangles;
    for (int i = 0; i < samples * samples; ++i) {
        const int x = i % samples, z = i / samples;
        vertices.emplace_back(field.origin.x + x * field.spacing, field.heights[i],
                              field.origin.z + z * field.spacing);
        if (x == samples - 1 || z == samples - 1) continue;
        triangles.emplace_back(i, i + samples, i + samples + 1);
        triangles.emplace_back(i, i + samples + 1, i + 1);
    }
    return JPH::MeshShapeSettings(vertices, triangles).Create().Get();
}

JPH::RefConst<JPH::Shape> shape_of(Terrain terrain, const Ground& ground) {
    JoltWorld::start_jolt();
    if (terrain == Terrain::plane)
        return new JPH::PlaneShape(JPH::Plane(JPH::Vec3::sAxisY(), 0), nullptr, 10000);
    const auto& field = std::get<Heightfield>(ground.shape);
    if (terrain == Terrain::mesh) return mesh_of(field);
    const JPH::Vec3 scale(field.spacing, 1, field.spacing);
    return JPH::HeightFieldShapeSettings(field.heights.data(), JPH::Vec3(to_jolt(field.origin)), scale,
                                         samples)
        .Create()
        .Get();
}

}  // namespace

Scene::Scene(const Case& which) : hosting(which.hosting) {
    for (int number = 0; number < which.models; ++number) models.push_back(bench_car(number));
    if (which.terrain != Terrain::plane) ground.shape = hills();
    jolt_ground = shape_of(which.terrain, ground);

    // Far enough apart that they never meet.
    constexpr int row = 32;
    constexpr double gap = 30;
    for (int i = 0; i < which.cars; ++i) {
        const int column = i % row, rank = i / row;
        Point place = detail::contact_at(ground, {gap * (column - 16), 0, gap * (rank - 16)}).point;
        place.y += which.terrain == Terrain::plane ? 0 : 0.1;
        starts.push_back({.pose = {place}, .velocity = {0, 0, slalom_speed}, .gear = 2});
    }
}

}  // namespace chicane::bench
