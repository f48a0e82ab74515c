// A car as Unity's tutorials write it, on Chicane's WheelCollider. It pulls away, turns right and stops.

#include <chicane/wheel_collider.hpp>

#include <cmath>
#include <cstdio>

using namespace chicane::unity;

/// Front-wheel steering, rear-wheel drive, and a handbrake that lets the tail out.
class CarController {
public:
    explicit CarController(Vehicle& car) {
        front_ = {&car.AddWheel({-0.8f, 0, 1.3f}), &car.AddWheel({0.8f, 0, 1.3f})};
        rear_ = {&car.AddWheel({-0.8f, 0, -1.3f}), &car.AddWheel({0.8f, 0, -1.3f})};
        for (int i = 0; i < car.wheelCount(); ++i) car.wheel(i).radius = 0.35f;
    }

    void fixed_update(float vertical, float horizontal, bool handbrake) {
        const bool braking = vertical < 0 && front_[0]->rpm() > 5;
        for (WheelCollider* wheel : front_) {
            wheel->steerAngle = horizontal * 30;
            wheel->brakeTorque = braking ? 1500 : 0;
        }
        for (WheelCollider* wheel : rear_) {
            WheelHit hit;
            const bool spinning = wheel->GetGroundHit(hit) && hit.forwardSlip < -0.4f;
            wheel->motorTorque = braking || spinning ? 0 : vertical * 700;
            wheel->brakeTorque = handbrake ? INFINITY : 0;
            wheel->sidewaysFriction.stiffness = handbrake ? 0.7f : 1.2f;
        }
    }

private:
    std::array<WheelCollider*, 2> front_{}, rear_{};
};

/// Your engine's ray cast goes here. This one knows only the plane y = 0.
static std::optional<RaycastHit> raycast(const Ray& ray) {
    const float distance = -ray.origin.y / ray.direction.y;
    if (distance < 0 || distance > ray.maxDistance) return std::nullopt;
    return RaycastHit{
        .point = {ray.origin.x + ray.direction.x * distance, 0, ray.origin.z + ray.direction.z * distance}};
}

int main() try {
    Vehicle car;
    car.body = {.mass = 1200, .centerOfMass = {0, -0.1f, 0}, .position = {0, 0.5f, 0}};
    CarController controller(car);

    const auto drive = [&](int seconds, float vertical, float horizontal, bool handbrake) {
        for (int step = 0; step < 50 * seconds; ++step) {
            controller.fixed_update(vertical, horizontal, handbrake);
            // With a physics engine, fill car.body from it first, and give it the impulse that comes back.
            car.Step(0.02f, raycast);
        }
        std::printf("x %5.1f m, z %5.1f m, %3.0f km/h\n", car.body.position.x, car.body.position.z,
                    car.snapshot().speed_kmh);
        return car.snapshot().speed_kmh;
    };
    const bool pulled_away = drive(4, 1, 0, false) > 40;
    drive(3, 0, 0.3f, false);
    const bool turned_right = car.body.position.x > 10;
    drive(1, -1, 0, false);
    const bool stopped = drive(4, 0, 0, true) < 0.1f;
    return pulled_away && turned_right && stopped ? 0 : 1;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
