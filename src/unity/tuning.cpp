#include "unity/tuning.hpp"

#include <algorithm>

#include "chicane/vector_math.hpp"
#include "unity/clamp_settings.hpp"
#include "unity/conversion.hpp"
#include "vehicle/settings/layout.hpp"

namespace chicane::detail {

namespace {

using Loads = std::array<float, max_wheels>;

/// About the body's own axes.
Vec3 inertia_of(const MassProperties& body) {
    const Basis<float> axes = basis_of(tamed(body.inertia_rotation));
    const Vec3 principal = tamed(body.inertia, 0, 1e15f);
    return scaled(axes.left, axes.left) * principal.x + scaled(axes.up, axes.up) * principal.y +
           scaled(axes.forward, axes.forward) * principal.z;
}

/// Springs beyond these would need so many sub-steps that the model is refused. 35000 N/m under Unity's
/// default body of 1 kg is such a spring.
void limit_suspension(CarSettings& car) {
    const float mass = car.body.mass / static_cast<float>(car.single_wheels.size());
    float stiffest = 1;
    for (SingleWheelSettings& wheel : car.single_wheels) {
        wheel.suspension.spring = std::min(*wheel.suspension.spring, 10000 * mass);
        wheel.suspension.damper = std::min(*wheel.suspension.damper, 150 * mass);
        stiffest = std::max(stiffest, *wheel.suspension.spring);
    }
    for (SingleWheelSettings& wheel : car.single_wheels)
        wheel.suspension.spring = std::max(*wheel.suspension.spring, stiffest / 50);
}

struct Balance {
    Loads even;       ///< As Unity shares the weight, whatever the springs.
    Loads by_spring;  ///< As the model does.
};

/// A centre of mass that leaves a wheel no weight is drawn in among the wheels until each has some.
Balance balance(CarSettings& car) {
    const Layout layout(car);
    std::optional<float>& first_spring = car.single_wheels.front().suspension.spring;
    const float spring = *first_spring;
    Vec3 moment;
    float total = 0;
    for (const SingleWheelSettings& wheel : car.single_wheels) {
        moment += wheel.position * *wheel.suspension.spring;
        total += *wheel.suspension.spring;
    }

    const auto loads_toward = [&](BodySettings& body, const Vec3& inside) {
        const Vec3 given = *body.center_of_mass, way{inside.x - given.x, 0, inside.z - given.z};
        constexpr int tries = 8;
        for (int i = 0; i < tries; ++i) {
            try {
                return layout.rest_loads(body);
            } catch (const SettingError&) {
                body.center_of_mass = given + way * (static_cast<float>(i + 1) / tries);
            }
        }
        return layout.rest_loads(body);
    };
    Balance loads;
    BodySettings body = car.body;
    first_spring.reset();  // With one unknown, the layout takes all as equal.
    loads.even = loads_toward(body, layout.middle());
    first_spring = spring;
    loads.by_spring = loads_toward(car.body, moment * (1 / total));
    return loads;
}

/// Moves a wheel's rest so that it carries `extra` more load at the rest that it had.
void preload(SingleWheelSettings& wheel, float extra) {
    SuspensionSettings& suspension = wheel.suspension;
    const float target =
        std::clamp(*suspension.target - extra / (*suspension.spring * *suspension.travel), 0.0f, 1.0f);
    wheel.position.y += (target - *suspension.target) * *suspension.travel;
    suspension.target = target;
}

/// Gives the car an inertia that its springs cannot shake to pieces, and returns the share of it that is
/// real. A Unity body with no collider has 1 kg m².
Vec3 set_inertia(CarSettings& car, const Vec3& given) {
    Vec3 reach{0.01f, 0.01f, 0.01f};  // squared
    for (const SingleWheelSettings& wheel : car.single_wheels) {
        const Vec3 arm =
            wheel.position + Vec3{0, *wheel.suspension.force_height, 0} - *car.body.center_of_mass;
        reach = {std::max(reach.x, arm.x * arm.x), std::max(reach.y, arm.y * arm.y),
                 std::max(reach.z, arm.z * arm.z)};
    }
    const Vec3 at_wheels = Vec3{reach.y + reach.z, reach.x + reach.z, reach.x + reach.y} * car.body.mass;
    const auto real = [](float inertia, float most) { return inertia > 0 ? inertia : 0.6f * most; };
    const Vec3 wanted{real(given.x, at_wheels.x), real(given.y, at_wheels.y), real(given.z, at_wheels.z)};
    const auto limited = [](float inertia, float most) {
        return std::clamp(std::max(inertia, most / 25), 0.01f, 1e9f);
    };
    const Vec3 used{limited(wanted.x, at_wheels.x), limited(wanted.y, at_wheels.y),
                    limited(wanted.z, at_wheels.z)};
    car.body.inertia = used;
    return {std::min(wanted.x / used.x, 1.0f), std::min(wanted.y / used.y, 1.0f),
            std::min(wanted.z / used.z, 1.0f)};
}

}  // namespace

Vec3 Tuning::model_center() const {
    return origin + *model.settings().body.center_of_mass;
}

Tuning tune_wheels(const MassProperties& body, std::span<const unity::WheelColliderSettings> wheels,
                   std::optional<Vec3> origin) {
    const float mass = tamed(body.mass, unity::Rigidbody().mass, 1e-7f, 1e9f);
    CarSettings car;
    car.body.mass = std::clamp(mass, 10.0f, 100000.0f);
    car.aero.drag_area = 0.0f;
    car.assists.preset = AssistPreset::simulation;
    const float scale = car.body.mass / mass;

    Loads friction_unit{};
    Vec3 sum;
    car.single_wheels.reserve(wheels.size());
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        // A tyre's grip cannot be 0, but the wheel's own factor can.
        const float friction = std::min(peak_friction(wheels[i]), 100.0f);
        friction_unit[i] = friction > 10 ? friction / 10 : std::min(friction, 1.0f);
        SingleWheelSettings& wheel =
            car.single_wheels.emplace_back(wheel_of(wheels[i], std::max(friction_unit[i], 1e-6f)));
        wheel.brake_torque = wheel.handbrake_torque = 0.0f;
        for (auto* value :
             {&wheel.wheel.mass, &wheel.wheel.damping, &wheel.suspension.spring, &wheel.suspension.damper})
            **value *= scale;
        sum += wheel.position;
    }
    if (!origin) origin = sum * (1.0f / static_cast<float>(wheels.size()));
    // Inside the range of a centre of mass, which may have to be drawn to any of them.
    for (SingleWheelSettings& wheel : car.single_wheels)
        wheel.position = tamed(wheel.position - *origin, 0, 19);
    const Vec3 center = mirrored(tamed(body.center, 0, 1e4f));
    car.body.center_of_mass = center - *origin;
    limit_suspension(car);
    clamp_settings(car);

    const Balance loads = balance(car);
    const float weight = body.gravity > 0 ? body.gravity / standard_gravity : 1;
    Loads sprung_mass{};
    for (std::size_t i = 0; i < wheels.size(); ++i) {
        sprung_mass[i] = loads.even[i] / (standard_gravity * scale);
        preload(car.single_wheels[i], loads.even[i] * weight - loads.by_spring[i]);
    }
    const Vec3 inertia_share = set_inertia(car, inertia_of(body) * scale);
    return {CarModel(car), *origin, center, scale, inertia_share, sprung_mass, friction_unit};
}

Tuning tune_car(const MassProperties& body, const CarModel& model, const Vec3& origin) {
    CarSettings car = model.settings();
    car.body.mass = body.mass;
    car.body.center_of_mass = mirrored(body.center) - origin;
    // Unity gives 0 for an axis that is frozen.
    const Vec3 inertia = inertia_of(body), own = *car.body.inertia;
    car.body.inertia = {inertia.x > 0 ? inertia.x : own.x, inertia.y > 0 ? inertia.y : own.y,
                        inertia.z > 0 ? inertia.z : own.z};
    Tuning tuning{CarModel(car, model.callbacks()), origin, mirrored(body.center)};
    tuning.sprung_mass = Layout(car).rest_loads(car.body);
    for (float& load : tuning.sprung_mass) load /= standard_gravity;
    return tuning;
}

}  // namespace chicane::detail
