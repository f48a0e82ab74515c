#include "vehicle/settings/layout.hpp"

#include <algorithm>

#include "chicane/error.hpp"
#include "chicane/vector_math.hpp"

namespace chicane::detail {

Layout::Layout(CarSettings& car) {
    if (2 * car.axles.size() + car.single_wheels.size() > max_wheels) {
        throw SettingError("single_wheel", "a car may have at most 8 wheels, those of its axles included");
    }
    int table = 0;
    for (AxleSettings& axle : car.axles) {
        for (const float side : {0.5f, -0.5f}) {
            wheels_[count_++] = {&axle, {side * *axle.track, 0, *axle.position}, table, table};
        }
        ++table;
    }
    table = 0;
    for (SingleWheelSettings& wheel : car.single_wheels)
        wheels_[count_++] = {&wheel, wheel.position, -1, table++};
}

float Layout::front() const {
    return std::ranges::max(wheels(), {}, [](const WheelPlace& wheel) { return wheel.ground.z; }).ground.z;
}

float Layout::rear() const {
    return std::ranges::min(wheels(), {}, [](const WheelPlace& wheel) { return wheel.ground.z; }).ground.z;
}

float Layout::half_width() const {
    float widest = 0;
    for (const WheelPlace& wheel : wheels()) widest = std::max(widest, std::abs(wheel.ground.x));
    return widest;
}

Vec3 Layout::middle() const {
    Vec3 sum;
    for (const WheelPlace& wheel : wheels()) sum += wheel.ground;
    return sum * (1.0f / count());
}

float Layout::pivot() const {
    float sum = 0;
    int unsteered = 0;
    for (const WheelPlace& wheel : wheels()) {
        if (*wheel.corner->steered) continue;
        sum += wheel.ground.z;
        ++unsteered;
    }
    return unsteered > 0 ? sum / unsteered : (front() + rear()) / 2;
}

float Layout::steer_arm() const {
    const float about = pivot();
    float arm = 0;
    for (const WheelPlace& wheel : wheels()) {
        if (*wheel.corner->steered) arm = std::max(arm, std::abs(wheel.ground.z - about));
    }
    return arm;
}

// A rigid body sinks by a + b x + c z. Measured from the springs' centre, the weight gives a, and its two
// moments give b and c.
std::array<float, max_wheels> Layout::rest_loads(const BodySettings& body) const {
    const bool known = std::ranges::all_of(
        wheels(), [](const WheelPlace& wheel) { return wheel.corner->suspension.spring.has_value(); });
    const auto rate = [&](const WheelPlace& wheel) {
        return known ? double{*wheel.corner->suspension.spring} : 1;
    };

    double total = 0;
    Point center;
    for (const WheelPlace& wheel : wheels()) {
        total += rate(wheel);
        center += convert<double>(wheel.ground) * rate(wheel);
    }
    center = center * (1 / total);

    // Wheels in one line, as on a trailer, cannot carry a moment about it. The small start keeps that
    // solvable.
    double xx = 1e-9, zz = 1e-9, xz = 0;
    for (const WheelPlace& wheel : wheels()) {
        const Point at = convert<double>(wheel.ground) - center;
        xx += rate(wheel) / total * at.x * at.x;
        zz += rate(wheel) / total * at.z * at.z;
        xz += rate(wheel) / total * at.x * at.z;
    }
    const Point lever = convert<double>(*body.center_of_mass) - center;
    const double determinant = xx * zz - xz * xz;
    const double b = (lever.x * zz - lever.z * xz) / determinant;
    const double c = (lever.z * xx - lever.x * xz) / determinant;

    std::array<float, max_wheels> loads{};
    for (int i = 0; i < count(); ++i) {
        const Point at = convert<double>(wheels_[i].ground) - center;
        const double share = rate(wheels_[i]) / total * (1 + b * at.x + c * at.z);
        loads[i] = static_cast<float>(share * body.mass * standard_gravity);
        if (!(share > 1e-3)) {
            throw SettingError("body.center_of_mass", "leaves no weight on wheel " + std::to_string(i) +
                                                          "; move it in among the wheels");
        }
    }
    return loads;
}

std::string Layout::key_of(const WheelPlace& wheel) {
    return (wheel.axle >= 0 ? "axle[" : "single_wheel[") + std::to_string(wheel.table) + "]";
}

}  // namespace chicane::detail
