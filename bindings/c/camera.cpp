#include "chicane/camera.hpp"

#include <variant>

#include "handles.hpp"
#include "vehicle/overloaded.hpp"

using namespace chicane;
using namespace chicane::c;

struct ChicaneCamera {
    std::variant<ChaseCamera, BonnetCamera, OrbitCamera, TracksideCamera> any;
    CameraCast cast;
};

namespace {

ChicaneChaseCameraSettings chase_defaults() {
    const ChaseCameraSettings s;
    return {0,
            s.tilt_deg,
            s.near_distance,
            s.far_distance,
            s.near_height,
            s.far_height,
            s.zoom,
            s.field_of_view_deg,
            s.fast_field_of_view_deg,
            s.fast_speed,
            s.turn_lag,
            s.slide_follow,
            s.look_back_speed.value_or(-1),
            s.clearance};
}

ChicaneBonnetCameraSettings bonnet_defaults() {
    const BonnetCameraSettings s;
    return {0, to_c(s.eye), s.tilt_deg, s.field_of_view_deg};
}

ChicaneOrbitCameraSettings orbit_defaults() {
    const OrbitCameraSettings s;
    return {0,
            s.bearing_deg,
            s.elevation_deg,
            s.distance,
            s.aim_height,
            s.turn_rate_deg,
            s.field_of_view_deg,
            s.clearance};
}

ChicaneTracksideCameraSettings trackside_defaults() {
    const TracksideCameraSettings s;
    return {0, s.lead_time, s.side, s.height, s.framed_height, s.clearance};
}

}  // namespace

ChicaneStatus chicane_chase_camera_defaults(ChicaneChaseCameraSettings* settings) {
    return guarded([&] { Output(settings, "settings").set(chase_defaults()); });
}

ChicaneStatus chicane_bonnet_camera_defaults(ChicaneBonnetCameraSettings* settings) {
    return guarded([&] { Output(settings, "settings").set(bonnet_defaults()); });
}

ChicaneStatus chicane_orbit_camera_defaults(ChicaneOrbitCameraSettings* settings) {
    return guarded([&] { Output(settings, "settings").set(orbit_defaults()); });
}

ChicaneStatus chicane_trackside_camera_defaults(ChicaneTracksideCameraSettings* settings) {
    return guarded([&] { Output(settings, "settings").set(trackside_defaults()); });
}

ChicaneStatus chicane_chase_camera_create(const ChicaneChaseCameraSettings* settings,
                                          ChicaneCamera** camera) {
    return create(camera, [&] {
        const auto s = read_or(settings, "settings", chase_defaults());
        const auto look_back_speed = s.look_back_speed < 0 ? std::nullopt : std::optional(s.look_back_speed);
        return ChicaneCamera{
            ChaseCamera({s.tilt_deg, s.near_distance, s.far_distance, s.near_height, s.far_height, s.zoom,
                         s.field_of_view_deg, s.fast_field_of_view_deg, s.fast_speed, s.turn_lag,
                         s.slide_follow, look_back_speed, s.clearance})};
    });
}

ChicaneStatus chicane_bonnet_camera_create(const ChicaneBonnetCameraSettings* settings,
                                           ChicaneCamera** camera) {
    return create(camera, [&] {
        const auto s = read_or(settings, "settings", bonnet_defaults());
        return ChicaneCamera{BonnetCamera({from_c(s.eye), s.tilt_deg, s.field_of_view_deg})};
    });
}

ChicaneStatus chicane_orbit_camera_create(const ChicaneOrbitCameraSettings* settings,
                                          ChicaneCamera** camera) {
    return create(camera, [&] {
        const auto s = read_or(settings, "settings", orbit_defaults());
        return ChicaneCamera{OrbitCamera({s.bearing_deg, s.elevation_deg, s.distance, s.aim_height,
                                          s.turn_rate_deg, s.field_of_view_deg, s.clearance})};
    });
}

ChicaneStatus chicane_trackside_camera_create(const ChicaneTracksideCameraSettings* settings,
                                              ChicaneCamera** camera) {
    return create(camera, [&] {
        const auto s = read_or(settings, "settings", trackside_defaults());
        return ChicaneCamera{TracksideCamera({s.lead_time, s.side, s.height, s.framed_height, s.clearance})};
    });
}

void chicane_camera_destroy(ChicaneCamera* camera) {
    delete camera;
}

ChicaneStatus chicane_camera_set_cast(ChicaneCamera* camera, ChicaneCameraCast cast, void* context) {
    return guarded([&] {
        given(camera, "camera").cast = nullptr;
        if (cast == nullptr) return;
        camera->cast = [cast, context](const Point& from, const Point& to, float radius) {
            const ChicanePoint start = to_c(from), end = to_c(to);
            return cast(context, &start, &end, radius);
        };
    });
}

ChicaneStatus chicane_camera_zoom(ChicaneCamera* camera, float notches) {
    return guarded([&] {
        auto* any = &given(camera, "camera").any;
        if (auto* chase = std::get_if<ChaseCamera>(any)) chase->zoom(notches);
        if (auto* orbit = std::get_if<OrbitCamera>(any)) orbit->zoom(notches);
    });
}

ChicaneStatus chicane_camera_turn(ChicaneCamera* camera, float bearing, float elevation) {
    return guarded([&] {
        if (auto* orbit = std::get_if<OrbitCamera>(&given(camera, "camera").any))
            orbit->turn(bearing, elevation);
    });
}

ChicaneStatus chicane_camera_set_up(ChicaneCamera* camera, const ChicaneVec3* up) {
    return guarded([&] {
        const auto direction = up != nullptr ? std::optional(from_c(*up)) : std::nullopt;
        std::visit(detail::Overloaded{[](BonnetCamera&) {}, [&](auto& free) { free.set_up(direction); }},
                   given(camera, "camera").any);
    });
}

ChicaneStatus chicane_camera_cut(ChicaneCamera* camera) {
    return guarded([&] { std::visit([](auto& any) { any.cut(); }, given(camera, "camera").any); });
}

ChicaneStatus chicane_camera_update(ChicaneCamera* camera, const ChicaneSnapshot* snapshot, int32_t index,
                                    float dt, ChicaneView* view) {
    return guarded([&] {
        const CarSnapshot& car = car_of(snapshot, index);
        const Output output(view, "view");
        const CameraView seen =
            std::visit(detail::Overloaded{[&](BonnetCamera& fixed) { return fixed.update(car); },
                                          [&](auto& free) { return free.update(car, dt, camera->cast); }},
                       given(camera, "camera").any);
        output.set({0, seen.cut, to_c(seen.pose.position), to_c(seen.pose.rotation), to_c(seen.velocity),
                    seen.field_of_view});
    });
}
