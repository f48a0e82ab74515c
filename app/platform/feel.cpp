#include "platform/feel.hpp"

#include "art/blend.hpp"

namespace chicane::app {

Feel FeelMeter::update(const CarModel& model, const CarSnapshot& car, float dt) {
    const bool follows_on =
        last_ && last_->teleports == car.teleports && last_->wheel_count == car.wheel_count;
    const CarSnapshot before = follows_on ? *last_ : car;
    last_ = car;
    if (!(dt > 0) || !is_finite(car.velocity)) return {};

    const float speed = length(car.velocity), share = 1 / static_cast<float>(car.wheel_count);
    float rough = 0, skid = 0, bump = 0;
    for (int i = 0; i < car.wheel_count; ++i) {
        const WheelSnapshot& wheel = car.wheel[i];
        if (!wheel.grounded) continue;
        rough += share * std::min(wheel.hit.surface.rolling_drag / surfaces::grass.rolling_drag, 1.0f);
        skid = std::max(skid, wheel.skid);
        bump = std::max(bump, std::abs(wheel.compression - before.wheel[i].compression) / dt);
    }
    // Tyres give under 3 g, so anything more was a knock.
    const float knock = length(car.velocity - before.velocity) - 30 * dt;
    shock_ =
        std::max({shock_ * std::exp(-dt / 0.12f), smooth_step(0, 3, knock), 0.5f * smooth_step(2, 9, bump)});

    return {std::max(shock_, 0.35f * rough * smooth_step(1, 25, speed)),
            std::max(0.5f * skid, car.on_limiter ? 0.25f : 0), Feel::Steering{model, car, dt}};
}

}  // namespace chicane::app
