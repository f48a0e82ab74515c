#pragma once

#include "chicane/ground.hpp"
#include "chicane/host.hpp"

namespace chicane {

/// Moves cars over a plane or a heightfield with no physics engine. Cars do not collide with each other. For
/// crowds, servers and measuring.
class BuiltinHost final : public Host {
public:
    explicit BuiltinHost(Ground ground = {});

    void set_ground(Ground ground);
    [[nodiscard]] const Ground& ground() const { return ground_; }

    void set_gravity(Vec3 gravity);

    /// Advances every car by dt seconds, from 0 to max_time_step. It allocates nothing.
    void step(float dt);

    /// One part of a step, for a job system. Call it once for each part from 0 to part_count - 1, from any
    /// threads, and make no other call on this host meanwhile. The result is bit-identical to step's.
    void step_part(float dt, int part, int part_count);

private:
    void origin_shifted(const Point& offset) override;
    [[nodiscard]] std::optional<Contact> ground_under(CarId car, int wheel) const override;

    Ground ground_;
};

}  // namespace chicane
