#include "chicane/input.hpp"

#include "chicane/force_feedback.hpp"
#include "handles.hpp"

using namespace chicane;
using namespace chicane::c;

struct ChicaneInput {
    InputShaper shaper;
};

struct ChicaneForceFeedback {
    ForceFeedback feedback;
};

namespace {

ChicaneInputSettings input_defaults() {
    const InputSettings s;
    return {0,
            s.key_rise,
            s.key_fall,
            s.snap,
            s.stick_dead_zone,
            s.stick_curve,
            s.trigger_dead_zone,
            s.standstill_speed};
}

}  // namespace

ChicaneStatus chicane_input_defaults(ChicaneInputSettings* settings) {
    return guarded([&] { Output(settings, "settings").set(input_defaults()); });
}

ChicaneStatus chicane_input_create(const ChicaneInputSettings* settings, ChicaneInput** input) {
    return create(input, [&] {
        const auto s = read_or(settings, "settings", input_defaults());
        return ChicaneInput{InputShaper({s.key_rise, s.key_fall, s.snap != 0, s.stick_dead_zone,
                                         s.stick_curve, s.trigger_dead_zone, s.standstill_speed})};
    });
}

void chicane_input_destroy(ChicaneInput* input) {
    delete input;
}

ChicaneStatus chicane_input_update(ChicaneInput* input, const ChicanePlayerInput* player,
                                   const ChicaneSnapshot* snapshot, int32_t index, float dt,
                                   ChicaneControls* controls) {
    return guarded([&] {
        InputShaper shaper = given(input, "input").shaper;  // A copy, so that a refusal counts no press.
        const ChicanePlayerInput held = read(player, "player");
        const Output output(controls, "controls");
        if (held.shift_up != 0) shaper.shift_up();
        if (held.shift_down != 0) shaper.shift_down();
        if (held.switch_gearbox_mode != 0) shaper.switch_gearbox_mode();
        const Controls shaped =
            shaper.update({held.left != 0, held.right != 0, held.forward != 0, held.back != 0,
                           held.handbrake != 0, held.stick, held.forward_trigger, held.back_trigger},
                          car_of(snapshot, index), dt);
        input->shaper = shaper;
        output.set({0, shaped.throttle, shaped.brake, shaped.handbrake, shaped.steer, shaped.clutch,
                    shaped.gear.has_value(), shaped.gear.value_or(0),
                    shaped.gearbox_mode ? to_c(*shaped.gearbox_mode) : CHICANE_GEARBOX_OF_MODEL});
    });
}

ChicaneStatus chicane_force_feedback_create(ChicaneForceFeedback** feedback) {
    return create(feedback, [] { return ChicaneForceFeedback{}; });
}

void chicane_force_feedback_destroy(ChicaneForceFeedback* feedback) {
    delete feedback;
}

ChicaneStatus chicane_force_feedback_update(ChicaneForceFeedback* feedback, const ChicaneModel* model,
                                            const ChicaneSnapshot* snapshot, int32_t index, float angle_deg,
                                            float lock_deg, float dt, float* force) {
    return guarded([&] {
        float& result = given(force, "force");
        result = given(feedback, "feedback")
                     .feedback.update(given(model, "model").model, car_of(snapshot, index),
                                      {angle_deg, lock_deg}, dt);
    });
}
