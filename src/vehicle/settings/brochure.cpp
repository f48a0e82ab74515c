#include "vehicle/settings/brochure.hpp"

#include <algorithm>

#include "chicane/error.hpp"
#include "vehicle/settings/defaults.hpp"

namespace chicane::detail {

namespace {

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

/// Takes the next number off the text, with the letters and signs before it. 0 if there is none. Rims come in
/// half inches, so other digits after a point or a comma are the next number.
float take_number(std::string_view& text) {
    while (!text.empty() && !is_digit(text.front())) text.remove_prefix(1);
    float number = 0;
    for (; !text.empty() && is_digit(text.front()); text.remove_prefix(1))
        number = 10 * number + static_cast<float>(text.front() - '0');
    if ((text.starts_with(".5") || text.starts_with(",5")) && (text.size() == 2 || !is_digit(text[2]))) {
        number += 0.5f;
        text.remove_prefix(2);
    }
    return number;
}

/// Load indices such as "121/118R 10PR" are no size.
bool holds_a_size(std::string_view text) {
    while (!text.empty()) {
        const float width = take_number(text);
        std::string_view rest = text;
        const float sidewall = take_number(rest), rim = take_number(rest);
        if (width >= 125 && sidewall >= 15 && sidewall <= 95 && rim >= 10) return true;
    }
    return false;
}

/// Width in mm, sidewall in per cent of that, and rim in inches. A load index may follow.
void apply_tyre_size(CornerSettings& corner, const char* table, std::size_t index) {
    std::string_view text = corner.tyre.size;
    if (text.empty()) return;
    const float width = take_number(text), sidewall = take_number(text), rim = take_number(text);
    const std::string key = table + ("[" + std::to_string(index) + "].tyre.size");
    if (holds_a_size(text)) throw SettingError(key, "must be one size: give each [[axle]] its own");
    if (width < 50 || width > 1200 || sidewall < 15 || sidewall > 110 || rim < 4 || rim > 63) {
        throw SettingError(key,
                           "must be like \"205/45R17\": width in mm, sidewall in per cent, rim in inches. "
                           "For a tyre of another kind, give wheel.radius and wheel.width");
    }
    corner.wheel.width = width / 1000;
    corner.wheel.radius = rim * 0.0254f / 2 + width / 1000 * sidewall / 100;
}

}  // namespace

// Set against road tests (docs/validation.md). Real tyres stop harder than they corner, partly because a
// leaning car takes them off their best camber, which the model leaves out.
TyreTraits traits_of(TyreClass tyre_class) {
    // In the order of TyreClass.
    static constexpr std::array<TyreTraits, 8> classes{{
        {1.05f, 1, 8, 0.012f},
        {1.01f, 0.86f, 9, 0.008f},
        {1.08f, 0.86f, 8.5f, 0.01f},
        {1.19f, 0.86f, 8, 0.011f},
        {1.33f, 0.86f, 7, 0.012f},
        {1.43f, 0.89f, 6.5f, 0.013f},
        {1.6f, 0.95f, 6, 0.015f},
        {0.95f, 0.86f, 10, 0.014f},
    }};
    return classes.at(static_cast<std::size_t>(tyre_class));
}

void apply_driver_and_tyre_sizes(CarSettings& car) {
    car.body.mass += car.body.driver_mass;
    for (std::size_t i = 0; i < car.axles.size(); ++i) apply_tyre_size(car.axles[i], "axle", i);
    for (std::size_t i = 0; i < car.single_wheels.size(); ++i)
        apply_tyre_size(car.single_wheels[i], "single_wheel", i);
}

// On equal springs a wheel's load is linear in its distance from the middle of the wheels.
float balance_point(float front_share, const Layout& layout) {
    const float middle = layout.middle().z, front = layout.front();
    float spread = 0, at_front = 0;
    for (const WheelPlace& wheel : layout.wheels()) {
        spread += (wheel.ground.z - middle) * (wheel.ground.z - middle);
        at_front += wheel.ground.z == front ? 1 : 0;
    }
    if (front == layout.rear()) throw SettingError("body.front_weight_share", "needs two axles or more");
    return middle + (front_share / at_front - 1.0f / layout.count()) * spread / (front - middle);
}

void apply_drive_layout(CarSettings& car, const Layout& layout) {
    const DriveLayout drive = car.gearbox.drive;
    if (drive == DriveLayout::by_axle) return;
    const float front = layout.front(), wheelbase = front - layout.rear();
    const auto in_front = [&](const WheelPlace& wheel) { return wheel.ground.z == front; };

    // All-wheel drive follows the loads in a brisk start, so that no axle spins long before another.
    const auto loads = layout.rest_loads(car.body);
    float front_load = 0, front_wheels = 0;
    for (int i = 0; i < layout.count(); ++i) {
        front_load += in_front(layout[i]) ? loads[i] / (car.body.mass * standard_gravity) : 0;
        front_wheels += in_front(layout[i]) ? 1 : 0;
    }
    const float ahead =
        wheelbase == 0 || drive == DriveLayout::front ? 1
        : drive == DriveLayout::rear
            ? 0
            : std::clamp(front_load - 0.8f * car.body.center_of_mass->y / wheelbase, 0.2f, 0.5f);
    for (const WheelPlace& wheel : layout.wheels()) {
        const float share =
            in_front(wheel) ? ahead / front_wheels : (1 - ahead) / (layout.count() - front_wheels);
        wheel.corner->drive_share = share * (wheel.axle >= 0 ? 2 : 1);
    }
}

}  // namespace chicane::detail
