#include "vehicle/settings/sound_fields.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "chicane/error.hpp"
#include "vehicle/settings/field.hpp"

namespace chicane::detail {

namespace {

void describe_synthesiser(FieldVisitor& visitor, SoundSettings& sound) {
    visitor.field({"cylinders",
                   &sound.cylinders,
                   "",
                   {1, max_cylinders},
                   "Cylinders of the synthesised four-stroke engine.",
                   "as in `firing_order`, or 4"});
    visitor.field({"banks",
                   &sound.banks,
                   "",
                   {1, 2},
                   "Exhaust pipes. With 2, odd and even cylinders use separate pipes.",
                   "2 from six cylinders up"});
    visitor.field({"firing_order",
                   Numbers{&sound.firing_order, 1, max_cylinders},
                   "",
                   {1, max_cylinders},
                   "Cylinder numbers, starting at 1.",
                   "sequential; cross-plane for a V8"});
    visitor.field({"exhaust_length", &sound.exhaust_length, "m", {0.2, 8}, "A longer pipe sounds deeper."});
    visitor.field({"muffler", &sound.muffler, "", {0, 1}, "0 is an open pipe; 1 is very quiet."});
    visitor.field({"backfire", &sound.backfire, "", {0, 1}, "Pops when the throttle closes at high revs."});
    visitor.field({"turbo", &sound.turbo, "", {0, 1}, "Whistle under load, and the blow-off valve."});
}

void describe_volumes(FieldVisitor& visitor, SoundSettings& sound) {
    visitor.field({"engine_volume", &sound.engine_volume, "", {0, 4}, "Engine volume."});
    visitor.field({"skid_volume", &sound.skid_volume, "", {0, 4}, "Tyre skid volume."});
    visitor.field({"road_volume", &sound.road_volume, "", {0, 4}, "Road noise volume."});
    visitor.field({"wind_volume", &sound.wind_volume, "", {0, 4}, "Wind volume."});
    visitor.field({"impact_volume", &sound.impact_volume, "", {0, 4}, "Crash, bump and gear shift volume."});
}

}  // namespace

void complete_sound(SoundSettings& sound) {
    std::vector<float>& order = sound.firing_order;
    const int cylinders = sound.cylinders.value_or(order.empty() ? 4 : static_cast<int>(order.size()));
    sound.cylinders = cylinders;
    sound.banks = sound.banks.value_or(cylinders >= 6 ? 2 : 1);

    std::vector<float> in_turn(cylinders);
    std::iota(in_turn.begin(), in_turn.end(), 1.0f);
    if (order.empty()) order = cylinders == 8 ? std::vector<float>{1, 8, 4, 3, 6, 5, 7, 2} : in_turn;
    if (std::ranges::is_permutation(order, in_turn)) return;
    throw SettingError("sound.firing_order",
                       "must name each cylinder from 1 to " + std::to_string(cylinders) + " once");
}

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
                   "Pitch of the high clips relative to the low ones."});
    visitor.field(
        {"doppler_level", &sound.doppler_level, "", {0, 5}, "Strength of the Doppler shift; 0 is off."});
    visitor.field({"max_distance", &sound.max_distance, "m", {1, 100000}, "Beyond this the car is silent."});
    describe_synthesiser(visitor, sound);
    describe_volumes(visitor, sound);
}

}  // namespace chicane::detail
