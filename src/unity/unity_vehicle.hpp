#pragma once

#include "chicane/custom_host.hpp"
#include "unity/tuning.hpp"
#include "unity/wheel_reaction.hpp"

namespace chicane::detail {

/// The workings of a unity::Vehicle: one car on a CustomHost, seen in a mirror.
class UnityVehicle {
public:
    explicit UnityVehicle(unity::Vehicle& outer) : outer_(outer) {}

    void become(const CarModel& car, const Vec3& origin);
    unity::WheelCollider& add_wheel();
    [[nodiscard]] int wheel_count() const { return count_; }
    [[nodiscard]] unity::WheelCollider& wheel(int index);

    std::span<const unity::Ray> begin_step(float dt);
    unity::Impulse end_step(std::span<const std::optional<unity::RaycastHit>> hits);

    [[nodiscard]] const CarSnapshot& snapshot() const { return snapshot_; }
    [[nodiscard]] float sprung_mass(int wheel);
    [[nodiscard]] unity::WheelHit ground_hit(int wheel) const;
    void world_pose(int wheel, Vec3& position, Quat& rotation) const;

private:
    void notice_changes();
    void hand_body_to_host();
    void take_body_from_host();
    void follow_loose_ground(int wheel, const std::optional<unity::RaycastHit>& hit, float dt);
    [[nodiscard]] unity::Impulse impulse(std::span<const std::optional<unity::RaycastHit>> hits,
                                         const Vec3& added_turn, float dt) const;

    unity::Vehicle& outer_;
    unity::WheelCollider wheels_[max_wheels];  // Only a friend can make one, which std::array is not.
    int count_ = 0;
    bool whole_car_ = false;

    // What wanted_ was made from.
    MassProperties seen_body_;
    std::array<unity::WheelColliderSettings, max_wheels> seen_wheels_;

    std::optional<Tuning> wanted_;  // Reading a sprung mass may renew it in the middle of a step.
    std::optional<Tuning> driven_;  // What the host has.
    bool retune_ = false;

    CustomHost host_;
    CarId car_;
    std::optional<float> begun_;  // The step whose rays are out.
    std::array<unity::Ray, max_wheels> rays_;
    std::array<WheelInput, max_wheels> inputs_;

    struct LooseGround {
        std::uint64_t collider;
        Point point;
        float dt;
    };
    std::array<std::optional<LooseGround>, max_wheels> loose_ground_;  // Under each wheel in the last step.
    WheelReaction reaction_;  // Not for a whole car, whose engine keeps its wheels in bounds.
    CarSnapshot snapshot_;
    Vec3 snapshot_origin_;
};

}  // namespace chicane::detail
