#pragma once

#include <cstdint>

#include "chicane/builtin_host.hpp"

// A minute of hard driving made of integers and exact arithmetic, so that it is the same on every platform.

namespace chicane::test {

inline std::uint32_t scrambled(std::uint32_t value) {
    value = (value ^ value >> 16) * 0x45d9f3bu;
    value = (value ^ value >> 16) * 0x45d9f3bu;
    return value ^ value >> 16;
}

inline Ground rough_ground() {
    Heightfield field{{-256, 0, -256}, 8, 65};
    for (std::uint32_t i = 0; i < 65 * 65; ++i)
        field.heights.push_back(static_cast<float>(scrambled(i) % 64) / 64);
    return {field, surfaces::asphalt, {{-40, -40, 0, 60, surfaces::ice}}};
}

/// New controls twice a second.
inline Controls hard_controls(int driver, int step) {
    const std::uint32_t dice = scrambled(driver * 1000 + step / 30 + 1);
    return {.throttle = dice % 4 != 0 ? 1.0f : 0.0f,
            .brake = dice % 11 == 0 ? 1.0f : 0.0f,
            .handbrake = dice % 13 == 0 ? 1.0f : 0.0f,
            .steer = static_cast<float>(dice >> 24) / 128 - 1};
}

/// Between them these use every part of the kernel; the tall one rolls over.
inline std::vector<CarModel> varied_models() {
    CarSettings plain, tall, arcade, motor;
    tall.body.center_of_mass = Vec3{0, 1.1f, 0};
    tall.assists.preset = AssistPreset::simulation;
    tall.gearbox.mode = GearboxMode::manual;
    tall.engine.stalls = true;
    arcade.assists.preset = AssistPreset::arcade;
    arcade.axles.resize(3);
    for (AxleSettings& axle : arcade.axles) {
        axle.drive_share = 1;
        axle.differential = Differential::limited_slip;
    }
    arcade.gearbox.center_differential = Differential::locked;
    motor.engine.idle_rpm = 0;
    motor.assists.preset = AssistPreset::safe;
    return {CarModel(plain), CarModel(tall), CarModel(arcade), CarModel(motor)};
}

/// The state of 76 cars after a minute, as one number.
inline std::uint64_t hash_of_hard_driving(Simd path) {
    BuiltinHost host(rough_ground());
    host.set_simd(path);
    const std::vector<CarModel> models = varied_models();
    std::vector<CarId> cars(76);
    for (std::size_t i = 0; i < cars.size(); ++i) {
        cars[i] = host.add(models[i % models.size()], {.pose = {{static_cast<double>(i) - 40, 1.5, 0}}});
    }
    for (int step = 0; step < 3600; ++step) {
        for (std::size_t i = 0; i < cars.size(); ++i)
            host.set_controls(cars[i], hard_controls(static_cast<int>(i), step));
        host.step(1.0f / 60);
    }
    std::uint64_t hash = 0;
    for (const CarId car : cars) hash = hash * 31 + host.state_hash(car);
    return hash;
}

}  // namespace chicane::test
