#include <utility>

#include "game/game.hpp"
#include "math/vector.hpp"
#include "vehicle/settings/by_key.hpp"

namespace chicane::app {

namespace {

/// Only what a voice is made from, since a new voice starts with a gap.
bool sound_alike(const CarSettings& a, const CarSettings& b) {
    const auto heard = [](const CarSettings& car) {
        return CarSettings{.engine = {.idle_rpm = car.engine.idle_rpm, .max_rpm = car.engine.max_rpm},
                           .sound = car.sound};
    };
    return detail::same_settings(heard(a), heard(b));
}

}  // namespace

CarDocument::Use Game::use_car() {
    return [this](const CarSettings& settings) {
        put_on_road(settings);
        status_.driving_saved = false;
        tuned_ = true;
    };
}

void Game::drive_saved_car(bool saved) {
    put_on_road(saved ? document().saved() : document().settings());
    status_.driving_saved = saved;
}

void Game::put_on_road(const CarSettings& settings) {
    const CarModel old = model(), next = model_to_drive(settings, status_.assists);
    if (effects_.mixer && !sound_alike(old.settings(), next.settings())) effects_.mixer->replace(0, next);
    if (next.wheel_count() == old.wheel_count()) {
        simulation_.retune(next);
    } else {
        simulation_.change_car(next);
    }
    if (length(*next.settings().body.size - *old.settings().body.size) > 0)
        cameras_ = CameraCrew(next, cameras_.live(), orbit_);
    film(0);
}

void Game::back_out() {
    if (std::exchange(status_.help, false) || std::exchange(status_.panel, false)) return;
    quit();
}

void Game::quit() {
    (has_unsaved_tuning() ? quit_requested_ : status_.over) = true;
}

void Game::save_tuning() {
    document().reload(use_car());
    garage_.save_all();
}

void Game::watch_car_file(double seconds) {
    constexpr double interval = 0.25;
    since_file_check_ += seconds;
    if (since_file_check_ < interval) return;
    since_file_check_ = 0;
    if (document().reload(use_car())) announce("Reloaded the car file");
}

}  // namespace chicane::app
