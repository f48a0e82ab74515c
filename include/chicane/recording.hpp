#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "chicane/circuit.hpp"
#include "chicane/model.hpp"
#include "chicane/referee.hpp"
#include "chicane/snapshot.hpp"

// A drive as its inputs, to replay exactly, and as poses, to watch (docs/recordings.md).
// Target chicane::race; chicane/recording_file.hpp stores one.

namespace chicane {

namespace detail {
struct Tape;
}

/// An action applied to a world between two steps.
struct WorldAction {
    enum class Kind {
        place,       ///< Puts `car` at rest at `pose`.
        retune,      ///< Gives `car` the `model` while it drives.
        change_car,  ///< Replaces `car` with a new car of `model`, at rest at `pose`.
        custom,      ///< A game-defined action, identified by `name`.
    };

    Kind kind = Kind::place;
    int car = 0;
    Pose pose;
    std::optional<CarModel> model;
    std::string name;
};

/// A deterministic world: the same start, controls and actions always give the same drive.
class RecordableWorld {
public:
    virtual ~RecordableWorld() = default;

    /// With controls for each car.
    virtual void step(std::span<const Controls> controls, float dt) = 0;
    virtual void apply(const WorldAction& action) = 0;

    [[nodiscard]] virtual CarSnapshot snapshot(int car) const = 0;

    /// As Host::state_hash.
    [[nodiscard]] virtual std::uint64_t state_hash(int car) const = 0;

    /// Other moving objects to draw, such as cones. Their number must not change.
    [[nodiscard]] virtual std::vector<Pose> props() const { return {}; }
};

struct RecordedCar {
    std::string name;
    CarModel model;
    Pose start;  ///< It starts at rest.
};

/// Everything needed to rebuild a world.
struct RecordingSetup {
    std::string world = "circuit";  ///< The type of world; a game defines its own names.
    std::optional<Circuit> circuit;
    std::vector<RecordedCar> cars;
    float step = 1.0f / 60;
    RaceRules rules;
    int player = 0;  ///< The car to watch first.
};

/// Times are seconds from the first step, so a race's countdown is part of them.
class Recording {
public:
    /// Starts a recording of a world that was just built from the setup.
    Recording(RecordingSetup setup, const RecordableWorld& world);
    Recording(const Recording& other);
    Recording(Recording&&) noexcept;
    Recording& operator=(Recording other) noexcept;
    ~Recording();

    /// Call it for each action applied to the world.
    void add(const WorldAction& action);

    /// Call it after each step, with the controls that the step had.
    void add_step(std::span<const Controls> controls, const RecordableWorld& world);

    [[nodiscard]] const RecordingSetup& setup() const;
    [[nodiscard]] double duration() const;

    /// A car at any time, from the stored poses: enough to draw it, with its sound, smoke and marks. It needs
    /// no physics, so scrubbing is free.
    [[nodiscard]] CarSnapshot car_at(int car, double time) const;
    [[nodiscard]] const CarModel& model_at(int car, double time) const;
    [[nodiscard]] std::vector<Pose> props_at(double time) const;

    /// One car's poses between two times, with no inputs: a ghost. Its time 0 is `from`, and its duration is
    /// `to - from`.
    [[nodiscard]] Recording excerpt(int car, double from, double to) const;

    /// False for an excerpt, which can only be watched.
    [[nodiscard]] bool has_inputs() const;

private:
    friend struct detail::Tape;
    explicit Recording(std::unique_ptr<detail::Tape> tape);

    std::unique_ptr<detail::Tape> tape_;
};

using WorldMaker = std::function<std::unique_ptr<RecordableWorld>(const RecordingSetup&)>;

/// Resimulates a recording's inputs, and checks every step. The recording must outlive it.
class Replay {
public:
    /// Throws Error if the recording has no inputs.
    Replay(const Recording& recording, WorldMaker make_world);
    ~Replay();

    /// Returns false, and does nothing, at the end.
    bool step();

    /// Simulates to the step nearest this time. Seeking backward restarts from the beginning.
    void seek(double time);

    [[nodiscard]] double time() const;
    [[nodiscard]] const RecordableWorld& world() const;

    /// When a car's state first differed from the recorded one, in any bit.
    [[nodiscard]] std::optional<double> first_difference() const;

private:
    struct Run;
    std::unique_ptr<Run> run_;
};

}  // namespace chicane
