#pragma once

#include "chicane/host.hpp"

namespace chicane {

namespace detail {
class HostedCars;
}

/// A rigid body as a physics engine has it.
struct BodyState {
    Point center_of_mass;
    Quat rotation;
    Vec3 velocity;
    Vec3 angular_velocity;
};

/// Where to look for the ground under a wheel: cast a ray along `down` from `hub` for `sweep + radius`,
/// or sweep the wheel's shape for `sweep`.
struct WheelProbe {
    Point hub;  ///< At the top of its travel or over it, about half way through the coming step.
    Vec3 down;
    Vec3 axle;  ///< To the wheel's left, as it is steered.
    float sweep = 0;
    float radius = 0;
    float width = 0;
};

struct VelocityChange {
    Vec3 linear;
    Vec3 angular;
};

/// What a step does to a car's body, gravity apart, in world space. Use either the impulses or the changes.
struct Push {
    /// For a host with one hook: apply both at the centre of mass before the physics step.
    Vec3 impulse;
    Vec3 angular_impulse;

    /// For a host that can act on both sides of its step, which follows the car's path more exactly.
    VelocityChange before;
    VelocityChange after;

    /// Per wheel, the impulse on the ground at the contact point.
    std::array<Vec3, max_wheels> ground_impulse;
};

/// Cars whose bodies belong to any physics engine. Give each body the mass, centre of mass and inertia of
/// the model's settings, gravity, and no damping. Then, before each step of the engine:
///  1. set_body for each car, and set_contact for each wheel from a cast along its probe;
///  2. step;
///  3. apply each car's push to its body.
/// teleport, retune and restore change the car alone: bring the body into line with `body`.
class CustomHost final : public Host {
public:
    CustomHost();
    ~CustomHost() override;

    /// The gravity that the engine applies.
    void set_gravity(Vec3 gravity);

    /// Call it as often as you like; a snapshot shows the car where the body was last set, or after a step,
    /// where the step expects it to be.
    void set_body(CarId car, const BodyState& body);
    [[nodiscard]] BodyState body(CarId car) const;

    /// `dt` is the coming step, over which a falling wheel must see the ground ahead.
    [[nodiscard]] WheelProbe probe(CarId car, int wheel, float dt) const;

    /// It holds until it is set again. Nothing, or a contact that is not finite, means no ground.
    void set_contact(CarId car, int wheel, const std::optional<Contact>& contact);

    /// Works out every car's push for the next dt seconds, from 0 to max_time_step. It allocates nothing.
    void step(float dt);

    [[nodiscard]] Push push(CarId car) const;

    /// For ground whose motion cannot be known ahead, such as a dynamic deck: after the engine's step, say
    /// where the ground's point that was given in set_contact is now. Without this a car creeps on it.
    void move_contact(CarId car, int wheel, const Point& point);

private:
    void car_changed(CarId car, Change change) override;
    void origin_shifted(const Point& offset) override;
    [[nodiscard]] std::optional<Contact> ground_under(CarId car, int wheel) const override;

    std::unique_ptr<detail::HostedCars> cars_;
};

}  // namespace chicane
