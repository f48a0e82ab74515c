#include "game/application.hpp"

#include "game/unsaved_tuning.hpp"

namespace chicane::app {

Application::Application(Game& game, const WindowOptions& options, std::optional<Quality> quality)
    : game_(game), console_(options), renderer_(game.level(), quality.value_or(playable_quality())) {}

void Application::run(const std::function<void()>& after_frame) {
    const auto play_on = [&](double seconds) {
        play(seconds);
        after_frame();
        return !game_.status().over;
    };
    console_.run(play_on, [this](float seconds) { draw(seconds); });
}

void Application::play(double seconds) {
    const Input input = console_.devices.poll(static_cast<float>(seconds));
    if (!input.notice.empty()) game_.announce(input.notice);
    if (question_.is_open()) {
        question_.handle(input.menu, console_.canvas.size());
        game_.idle(seconds);
    } else {
        game_.advance(input.player, seconds);
    }
    if (game_.take_quit_request()) {
        leave_after_asking(question_, game_, [this] { game_.end(); });
        console_.devices.stop_repeating();
        console_.window.bring_forward();
    }
    const bool stopped = question_.is_open() || game_.status().paused || game_.status().help;
    console_.devices.give(
        feel_.update(game_.model(), game_.car(), stopped ? 0 : static_cast<float>(seconds)));
}

void Application::draw(float seconds) {
    const Size size = console_.window.size();
    renderer_.draw(game_.frame(size.width, size.height));
    console_.canvas.begin(seconds);
    if (question_.is_open()) {
        question_.draw(console_.canvas, console_.devices.in_use(), seconds);
    } else {
        hud_.draw(console_.canvas, game_, console_.controls.map, seconds);
        if (overlay_) overlay_(seconds);
    }
    Canvas::end();
}

}  // namespace chicane::app
