#include "drive/crowd.hpp"

#include <algorithm>
#include <random>

#include "chicane/car_file.hpp"
#include "chicane/vector_math.hpp"
#include "level/carousel.hpp"

namespace chicane::app {

namespace {

std::vector<CarModel> road_cars() {
    std::vector<CarModel> models;
    for (const char* name : {"hatchback", "sports", "electric", "pickup", "rally"}) {
        CarSettings car = load_car(name);
        car.assists.speed_sensitive_steering = 0;  // So that the steering input is a plain curvature.
        models.emplace_back(car);
    }
    return models;
}

constexpr auto paints = std::to_array<Vec3>({{0.92f, 0.92f, 0.9f},
                                             {0.62f, 0.65f, 0.68f},
                                             {0.1f, 0.11f, 0.13f},
                                             {0.75f, 0.08f, 0.07f},
                                             {0.08f, 0.25f, 0.65f},
                                             {0.95f, 0.72f, 0.08f},
                                             {0.08f, 0.42f, 0.26f},
                                             {0.93f, 0.4f, 0.06f},
                                             {0.3f, 0.66f, 0.82f}});

Vec3 outward_at(double angle) {
    return {static_cast<float>(std::sin(angle)), 0, static_cast<float>(std::cos(angle))};
}

/// Steers for a point of the circle a little ahead, and closes the gap to its place with throttle and brake.
Controls follow(const Frame::Car& car, float radius, double angle, double turn_rate) {
    const CarSnapshot& now = car.snapshot;
    const Vec3 position = convert<float>(now.pose.position);
    const double bearing = std::atan2(position.x, position.z), way = turn_rate > 0 ? 1 : -1;
    const Vec3 aim =
        basis_of(now.pose.rotation).inward(outward_at(bearing + way * 10 / radius) * radius - position);
    const float curvature = -2 * aim.x / dot(aim, aim);

    const double lag = way * std::remainder(angle - bearing, 2 * std::numbers::pi) * radius;
    const auto push = static_cast<float>(
        0.25 * (std::abs(turn_rate) * radius + std::clamp(0.5 * lag, -4.0, 4.0) - now.speed));
    return {.throttle = 0.12f + push,
            .brake = -0.3f - push,
            .steer = curvature * *car.model.settings().steering.turn_radius};
}

}  // namespace

Crowd::Crowd(int count) {
    const std::vector<CarModel> models = road_cars();
    std::minstd_rand dice(count);
    for (int lane = 0; std::ssize(cars_) < count; ++lane) {
        const float radius = Carousel::radius_of(lane);
        const float way = lane / 3 % 2 == 0 ? 1 : -1;
        const float speed = std::min(std::sqrt(2 * radius), 16.0f) + 0.8f * static_cast<float>(lane % 3);
        const int in_lane = std::min<int>(Carousel::room_in(lane), count - static_cast<int>(cars_.size()));
        for (int i = 0; i < in_lane; ++i) {
            const double stagger = 0.4 * static_cast<double>(dice() % 100) / 100;
            const double angle = lane + 2 * std::numbers::pi * (i + stagger) / in_lane;
            const Quat heading = rotation_about({0, 1, 0}, angle + way * pi / 2);
            const CarModel& model = models[dice() % models.size()];
            const CarId car =
                host_.add(model, {.pose = {convert<double>(outward_at(angle) * radius), heading},
                                  .velocity = rotate(heading, Vec3{0, 0, speed}),
                                  .gear = 2});
            places_.push_back({car, radius, angle, way * speed / radius});
            cars_.push_back({model, host_.snapshot(car), paints[dice() % paints.size()]});
        }
    }
}

void Crowd::advance(float dt) {
    dt = std::min(dt, max_time_step);
    for (std::size_t i = 0; i < places_.size(); ++i) {
        Place& place = places_[i];
        host_.set_controls(place.car, follow(cars_[i], place.radius, place.angle, place.turn_rate));
        place.angle += place.turn_rate * dt;
    }
    host_.step(dt);
    for (std::size_t i = 0; i < places_.size(); ++i) cars_[i].snapshot = host_.snapshot(places_[i].car);
}

}  // namespace chicane::app
