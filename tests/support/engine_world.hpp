#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "chicane/custom_host.hpp"
#include "chicane/jolt_host.hpp"
#include "chicane/jolt_world.hpp"
#include "tools/scenario_world.hpp"

namespace chicane::test {

/// How cars are put into Jolt: by the Jolt host, or as a user would put them into any engine, with rays and a
/// CustomHost.
enum class Hosting { round, ray, two_hooks, one_hook };

inline constexpr std::array all_hostings{Hosting::round, Hosting::ray, Hosting::two_hooks, Hosting::one_hook};

std::string name_of(Hosting hosting);

class EngineWorld {
public:
    EngineWorld(Hosting hosting, double rate_hz);
    ~EngineWorld();

    [[nodiscard]] Host& host() const { return *host_; }
    [[nodiscard]] JPH::BodyInterface& bodies() const { return engine.bodies(); }
    [[nodiscard]] JPH::Body& body(CarId car) const;

    /// Gives a car that was added to a CustomHost its body.
    void embody(CarId car);
    CarId add(const CarModel& model, const Placement& placement = {});

    void step();

    /// Calls `each` after every step.
    void run(double seconds, const std::function<void()>& each = [] {});

    /// A road 60 m wide inside a circle that stands on the origin, from one angle to another.
    void add_arc(float radius, float from, float to) const;

    /// Static, unless it has a mass.
    JPH::BodyID add_box(JPH::Vec3Arg center, JPH::Vec3Arg size, float mass = 0,
                        JPH::EAllowedDOFs freedom = JPH::EAllowedDOFs::All) const;

    JoltWorld engine;
    float dt;
    int collision_steps = 1;
    std::function<Surface(const Point&)> surface_at;  ///< For a CustomHost.

private:
    struct Tread {
        JPH::BodyID ground;
        JPH::Vec3 place;  ///< On it.
    };

    struct Hosted {
        CarId car;
        JPH::BodyID body;
        std::array<Tread, max_wheels> treads{};
    };

    void cast_wheels(CustomHost& host, Hosted& car) const;
    void step_custom(CustomHost& host);

    Hosting hosting_;
    std::unique_ptr<Host> host_;
    std::vector<Hosted> cars_;
};

/// The scenario's plane, in an engine that gives a CustomHost one hook before its step.
std::unique_ptr<ScenarioWorld> one_hook_world(const Scenario& scenario);

}  // namespace chicane::test
