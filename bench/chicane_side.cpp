#include "bench/side.hpp"
#include "chicane/builtin_host.hpp"
#include "chicane/jolt_host.hpp"
#include "chicane/jolt_world.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::bench {

namespace {

class Cars {
public:
    Cars(Host& host, const Scene& scene, std::optional<Simd> path) : host_(host) {
        if (path) host.set_simd(*path);
        ids_.reserve(scene.starts.size());
        for (const Placement& start : scene.starts)
            ids_.push_back(host.add(scene.models[ids_.size() % scene.models.size()], start));
    }

    void control(float throttle, float steer) {
        for (const CarId id : ids_) host_.set_controls(id, {.throttle = throttle, .steer = steer});
    }

    [[nodiscard]] CarMotion motion(int index) const {
        const CarSnapshot car = host_.snapshot(ids_[index]);
        return {car.speed, car.angular_velocity.y, basis_of(car.pose.rotation).up.y};
    }

private:
    Host& host_;
    std::vector<CarId> ids_;
};

class BuiltinSide final : public Side {
public:
    BuiltinSide(const Scene& scene, std::optional<Simd> path, JobSystem* jobs)
        : host_(scene.ground), cars_(host_, scene, path) {
        host_.set_job_system(jobs);
    }

    void step(float throttle, float steer, float dt) override {
        cars_.control(throttle, steer);
        host_.step(dt);
    }

    [[nodiscard]] CarMotion motion(int car) const override { return cars_.motion(car); }

private:
    BuiltinHost host_;
    Cars cars_;
};

class HostedSide final : public Side {
public:
    HostedSide(const Scene& scene, std::optional<Simd> path)
        : host_(world_.physics(),
                {.layer = JoltWorld::moving_layer,
                 .wheel_cast = scene.hosting == Hosting::jolt_rays ? WheelCast::ray : WheelCast::round,
                 .allow_sleeping = false}),
          cars_(host_, scene, path) {
        world_.add_static(scene.jolt_ground, JPH::RVec3::sZero());
        world_.physics().OptimizeBroadPhase();
    }

    void step(float throttle, float steer, float dt) override {
        cars_.control(throttle, steer);
        host_.before_update(dt);
        world_.update(dt);
        host_.after_update();
    }

    [[nodiscard]] CarMotion motion(int car) const override { return cars_.motion(car); }

private:
    JoltWorld world_;
    JoltHost host_;
    Cars cars_;
};

}  // namespace

std::unique_ptr<Side> chicane_side(const Scene& scene, std::optional<Simd> path, JobSystem* jobs) {
    if (scene.hosting == Hosting::builtin) return std::make_unique<BuiltinSide>(scene, path, jobs);
    return std::make_unique<HostedSide>(scene, path);
}

}  // namespace chicane::bench
