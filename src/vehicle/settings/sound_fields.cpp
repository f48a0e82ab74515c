#include <array>

#include "vehicle/settings/field.hpp"

namespace chicane::detail {

void describe(FieldVisitor& visitor, SoundSettings& sound) {
    static constexpr std::array<std::string_view, 3> engines{"synth", "simple", "four_channel"};
    visitor.choice("engine", sound.engine, engines,
                   "Synthesised, the `high_accel` clip alone, or four clips mixed by revs and throttle.");
    visitor.field({"low_accel", &sound.low_accel, "", {}, "Loop for low revs on the throttle."});
    visitor.field({"low_decel", &sound.low_decel, "", {}, "Loop for low revs off the throttle."});
    visitor.field({"high_accel", &sound.high_accel, "", {}, "Loop for high revs on the throttle."});
    visitor.field({"high_decel", &sound.high_decel, "", {}, "Loop for high revs off the throttle."});
    visitor.field({"skid", &sound.skid, "", {}, "Loop for skidding tyres."});
    visitor.field(
        {"pitch_multiplier", &sound.pitch_multiplier, "", {0.01, 10}, "Scales every engine clip's pitch."});
    visitor.field({"low_pitch_min", &sound.low_pitch_min, "", {0.01, 20}, "Pitch of the low clips at idle."});
    visitor.field(
        {"low_pitch_max", &sound.low_pitch_max, "", {0.01, 20}, "Pitch of the low clips at `max_rpm`."});
    visitor.field({"high_pitch_multiplier",
                   &sound.high_pitch_multiplier,
                   "",
                   {0.01, 10},
                   "Pitch of the high clips over that of the low ones."});
    visitor.field(
        {"doppler_level", &sound.doppler_level, "", {0, 5}, "Strength of the Doppler shift; 0 is off."});
    visitor.field({"max_distance", &sound.max_distance, "m", {1, 100000}, "Beyond this the car is silent."});
}

}  // namespace chicane::detail
