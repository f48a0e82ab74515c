#pragma once

#include <Jolt/Jolt.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <vector>

#include "vehicle/hosted_cars.hpp"

namespace chicane::detail {

/// Null if there is no contact, or its body is gone.
JPH::Body* body_under(const JPH::PhysicsSystem& physics, const std::optional<Contact>& contact);

/// The bodies that move under wheels in one update. It pushes back on them, and tells the tyres how far they
/// really went.
class MovingGround {
public:
    MovingGround(JPH::PhysicsSystem& physics, HostedCars& cars) : physics_(physics), cars_(cars) {}

    /// After the cars' step.
    void before_update(CarId car, const Parameters& model, float dt);
    void after_update();

    void forget(CarId car);

private:
    struct Tread {
        CarId car;
        int wheel;
        Point place;  ///< On the body, from its centre of mass.
    };

    JPH::PhysicsSystem& physics_;
    HostedCars& cars_;
    std::vector<Tread> treads_;
};

}  // namespace chicane::detail
