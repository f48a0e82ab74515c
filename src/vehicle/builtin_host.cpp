#include "chicane/builtin_host.hpp"

#include "chicane/vector_math.hpp"
#include "vehicle/checks.hpp"
#include "vehicle/fleet.hpp"
#include "vehicle/terrain.hpp"

namespace chicane {

namespace {

auto stepper_on(const Ground& ground) {
    return [view = detail::view_of(ground)](const detail::Kernel& kernel, const detail::Block& block,
                                            const detail::StepTime& time, const std::uint32_t* /*indices*/) {
        kernel.step_builtin(block, time, view);
    };
}

}  // namespace

BuiltinHost::BuiltinHost(Ground ground) : ground_(detail::checked(std::move(ground))) {}

void BuiltinHost::set_ground(Ground ground) {
    ground_ = detail::checked(std::move(ground));
}

void BuiltinHost::set_gravity(Vec3 gravity) {
    detail::check_gravity(gravity);
    fleet_->set_gravity(gravity);
}

void BuiltinHost::step(float dt) {
    detail::check_time_step(dt);
    if (dt >= detail::shortest_step) fleet_->step(dt, stepper_on(ground_));
}

void BuiltinHost::step_part(float dt, int part, int part_count) {
    detail::check_time_step(dt);
    if (part < 0 || part >= part_count)
        throw Error("the part of a step must be from 0 to one less than their number");
    if (dt >= detail::shortest_step) fleet_->step_part(part, part_count, dt, stepper_on(ground_));
}

void BuiltinHost::origin_shifted(const Point& offset) {
    detail::move(ground_, -offset);
}

std::optional<Contact> BuiltinHost::ground_under(CarId car, int wheel) const {
    const detail::CarRef found = fleet_->find(car);
    const detail::WheelParameters& parameters = found.model.wheels[wheel];
    const Vec3 foot = parameters.hub - Vec3{0, parameters.radius, 0};
    return detail::contact_at(ground_,
                              found.position() + rotate(found.rows.state.get(found.lane).rotation, foot));
}

}  // namespace chicane
