#include <algorithm>

#include "chicane/host.hpp"
#include "chicane/timing.hpp"
#include "chicane/vector_math.hpp"
#include "race/loop.hpp"
#include "race/recording/frames.hpp"
#include "race/recording/tape.hpp"

namespace chicane {

using detail::Tape;
using detail::TrackReader;

namespace {

constexpr float frames_per_second = 20;

void add_poses(Tape& tape, const RecordableWorld& world) {
    for (int car = 0; car < std::ssize(tape.cars); ++car)
        tape.cars[car].add(detail::frame_of(world.snapshot(car)));
    tape.props.add(detail::frame_of(world.props()));
}

void check_car(const Tape& tape, int car) {
    if (car < 0 || car >= std::ssize(tape.cars))
        throw Error("the recording has no car " + std::to_string(car));
}

/// A time as the frames round it. After the last frame, both are the last.
struct Moment {
    int before, after;
    float blend, frame_time;

    Moment(const Tape& tape, double time)
        : frame_time(tape.setup.step * static_cast<float>(tape.steps_per_frame)) {
        const double within = time > 0 ? std::min(time, tape.duration) : 0;
        const double frames =
            (within - tape.first_frame_time) / (double{tape.setup.step} * tape.steps_per_frame);
        const double last = tape.props.frame_count - 1;
        before = static_cast<int>(std::clamp(frames + 1e-6, 0.0, last));
        blend = static_cast<float>(std::clamp(frames - before, 0.0, 1.0));
        after = blend > 1e-6f && before < last ? before + 1 : before;
    }
};

CarSnapshot carried_on(CarSnapshot car, float time) {
    const Vec3 way = car.velocity * time;
    for (Point* point : {&car.pose.position, &car.center_of_mass}) *point = *point + way;
    for (WheelSnapshot& wheel : car.wheel)
        for (Point* point : {&wheel.pose.position, &wheel.hit.point}) *point = *point + way;
    return car;
}

detail::Track frames_of(const detail::Track& track, int first, int last) {
    detail::Track part;
    TrackReader reader(track);
    for (int frame = first; frame <= last; ++frame) part.add(reader.at(frame));
    return part;
}

}  // namespace

void detail::check_setup(const RecordingSetup& setup) {
    if (!lies_within(setup.step, 1e-4f, max_time_step))
        throw SettingError("step", "must be from 0.0001 to 0.25 s");
    if (setup.player < 0 || setup.player >= std::ssize(setup.cars))
        throw SettingError("player", "must be one of the cars");
}

void Tape::check(const WorldAction& action) const {
    check_car(*this, action.car);
    const bool needs_model =
        action.kind == WorldAction::Kind::retune || action.kind == WorldAction::Kind::change_car;
    if (needs_model && !action.model) throw Error("an action that changes a car needs a model");
}

std::uint32_t detail::hash_of_cars(const RecordableWorld& world, std::size_t car_count) {
    std::uint64_t hash = 0;
    for (std::size_t car = 0; car < car_count; ++car)
        hash = (hash ^ world.state_hash(static_cast<int>(car))) * 0x9E3779B97F4A7C15U;
    return static_cast<std::uint32_t>(hash >> 32);
}

Recording::Recording(RecordingSetup setup, const RecordableWorld& world) : tape_(std::make_unique<Tape>()) {
    detail::check_setup(setup);
    tape_->steps_per_frame = std::max(1, static_cast<int>(std::lround(1 / (frames_per_second * setup.step))));
    tape_->cars.resize(setup.cars.size());
    tape_->setup = std::move(setup);
    add_poses(*tape_, world);
}

Recording::Recording(std::unique_ptr<Tape> tape) : tape_(std::move(tape)) {}
Recording::Recording(const Recording& other) : tape_(std::make_unique<Tape>(*other.tape_)) {}
Recording::Recording(Recording&&) noexcept = default;
Recording::~Recording() = default;

Recording& Recording::operator=(Recording other) noexcept {
    tape_.swap(other.tape_);
    return *this;
}

void Recording::add(const WorldAction& action) {
    if (!tape_->has_inputs) throw Error("an excerpt cannot be added to");
    tape_->check(action);
    tape_->actions.push_back({tape_->inputs.frame_count, action});
}

void Recording::add_step(std::span<const Controls> controls, const RecordableWorld& world) {
    Tape& tape = *tape_;
    if (!tape.has_inputs) throw Error("an excerpt cannot be added to");
    if (controls.size() != tape.cars.size()) throw Error("a recorded step needs controls for each car");
    tape.inputs.add(detail::frame_of(controls, detail::hash_of_cars(world, controls.size())));
    tape.duration = double{tape.setup.step} * tape.inputs.frame_count;
    if (tape.inputs.frame_count % tape.steps_per_frame == 0) add_poses(tape, world);
}

const RecordingSetup& Recording::setup() const {
    return tape_->setup;
}

double Recording::duration() const {
    return tape_->duration;
}

bool Recording::has_inputs() const {
    return tape_->has_inputs;
}

CarSnapshot Recording::car_at(int car, double time) const {
    check_car(*tape_, car);
    const Moment moment(*tape_, time);
    TrackReader reader(tape_->cars[car]);
    const CarSnapshot before = detail::car_from(reader.at(moment.before));
    if (moment.after == moment.before) return carried_on(before, moment.blend * moment.frame_time);
    return interpolate(before, detail::car_from(reader.at(moment.after)), moment.blend, moment.frame_time);
}

const CarModel& Recording::model_at(int car, double time) const {
    check_car(*tape_, car);
    const std::int64_t step = std::int64_t{Moment(*tape_, time).after} * tape_->steps_per_frame;
    const CarModel* model = &tape_->setup.cars[car].model;
    for (const auto& [when, action] : tape_->actions)
        if (when < step && action.car == car && action.model) model = &*action.model;
    return *model;
}

std::vector<Pose> Recording::props_at(double time) const {
    const Moment moment(*tape_, time);
    TrackReader reader(tape_->props);
    std::vector<Pose> props = detail::props_from(reader.at(moment.before));
    const std::vector<Pose> after = detail::props_from(reader.at(moment.after));
    for (std::size_t i = 0; i < std::min(props.size(), after.size()); ++i)
        props[i] = interpolate(props[i], after[i], moment.blend);
    return props;
}

Recording Recording::excerpt(int car, double from, double to) const {
    check_car(*tape_, car);
    const Tape& whole = *tape_;
    if (!detail::lies_within(from, -1e-3, to) || to > whole.duration + 1e-3)
        throw Error("an excerpt must lie within the recording");
    const int first = Moment(whole, from).before, last = Moment(whole, to).after;
    const int first_step = first * whole.steps_per_frame;
    const double first_time = whole.first_frame_time + double{whole.setup.step} * first_step;

    Tape part{.setup = whole.setup,
              .has_inputs = false,
              .steps_per_frame = whole.steps_per_frame,
              .first_frame_time = first_time - from,
              .duration = to - from,
              .cars = {frames_of(whole.cars[car], first, last)},
              .props = frames_of(whole.props, first, last)};
    part.setup.cars = {{whole.setup.cars[car].name, model_at(car, first_time), car_at(car, from).pose}};
    part.setup.player = 0;
    part.setup.rules.countdown = 0;
    for (const auto& [when, action] : whole.actions) {
        if (action.car != car || !action.model || when < first_step || when >= last * whole.steps_per_frame)
            continue;
        part.actions.push_back({when - first_step, action});
        part.actions.back().action.car = 0;
    }
    return Tape::recording_of(std::move(part));
}

}  // namespace chicane
