#pragma once

#include "drive/world.hpp"

namespace chicane::app {

/// A level, its cones and the player's car in a Jolt world.
class LevelWorld final : public World, public RecordableWorld {
public:
    LevelWorld(const Level& level, const CarModel& model, const Pose& start);
    ~LevelWorld() override;

    /// Call it before anything else is done. `name` is the RecordingSetup::world.
    void start_recording(std::string name);
    [[nodiscard]] const Recording& recording() const { return recording_.value(); }

    /// Puts the car at rest there, and stands the cones up.
    void restart_at(const Pose& pose);

    /// On its wheels and at rest, where the old one is now.
    void change_car(const CarModel& model);

    [[nodiscard]] bool car_has_fallen_off() const { return car_.center_of_mass.y < abyss_; }

    void recover() override;
    void retune(const CarModel& model) override;
    [[nodiscard]] std::span<const CarSnapshot> cars() const override { return {&car_, 1}; }
    [[nodiscard]] std::vector<Pose> cones_between_steps(float blend) const override;
    [[nodiscard]] float cone_strike() const override { return cone_strike_; }
    [[nodiscard]] CameraCast camera_cast() const override;

    // For a Replay, which steps at the rate of its recording.
    void step(std::span<const Controls> controls, float dt) override;
    void apply(const WorldAction& action) override;
    [[nodiscard]] CarSnapshot snapshot(int /*car*/) const override { return car_; }
    [[nodiscard]] std::uint64_t state_hash(int car) const override;
    [[nodiscard]] std::vector<Pose> props() const override { return cones_; }

private:
    struct Physics;

    void advance(const Controls& player) override { step({&player, 1}, static_cast<float>(timestep)); }
    void swap_car(const CarModel& model, const Pose& pose);
    void note_jump();
    void follow_cones(float dt);
    [[nodiscard]] Pose upright_pose() const;

    std::unique_ptr<Physics> physics_;
    Pose start_;
    double abyss_;
    std::optional<Recording> recording_;
    CarSnapshot car_;
    std::vector<Pose> cones_, earlier_cones_;
    float cone_strike_ = 0;
};

}  // namespace chicane::app
