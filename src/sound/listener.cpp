#include "chicane/listener.hpp"

#include "chicane/vector_math.hpp"
#include "effects/tyre_contact.hpp"

namespace chicane {

namespace {

constexpr float speed_of_sound = 343;
constexpr float full_volume_distance = 5;

}  // namespace

VoicePlacement place_voice(const CarSnapshot& car, const Listener& listener, const SoundSettings& settings) {
    const Vec3 way = offset_between(listener.pose.position, car.center_of_mass);
    const Vec3 offset = rotate(inverse(listener.pose.rotation), way);
    const float distance = length(way);
    if (!is_finite(offset + car.velocity + listener.velocity) || distance >= settings.max_distance) return {};

    // Within a metre the direction means little, and would flip the shift from high to low.
    const Vec3 toward_car = way * (1 / std::max(distance, 1.0f));
    const auto sound_speed_seen_from = [&](const Vec3& velocity) {
        const float along = settings.doppler_level * dot(velocity, toward_car) / speed_of_sound;
        return 1 + detail::within(along, -0.7f, 2);
    };
    return {.in_range = true,
            .gain = full_volume_distance / std::max(distance, full_volume_distance) *
                    ramp(distance, settings.max_distance, 0.95f * settings.max_distance),
            .pitch = sound_speed_seen_from(listener.velocity) / sound_speed_seen_from(car.velocity),
            .offset = offset};
}

}  // namespace chicane
