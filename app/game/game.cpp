#include "game/game.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "math/vector.hpp"

namespace chicane::app {

namespace {

double abyss_under(const Level& level) {
    float lowest = 0;
    for (const Structure& structure : level.structures) {
        for (const Vertex& vertex : structure.mesh.vertices) lowest = std::min(lowest, vertex.position.y);
    }
    return lowest - (level.art.empty() ? 200 : 30);
}

template <class Enum>
Enum after(Enum value, std::size_t count) {
    return static_cast<Enum>((static_cast<std::size_t>(value) + 1) % count);
}

std::string capitalised(std::string text) {
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

}  // namespace

Game::Game(Level level, const GameOptions& options)
    : garage_(options.car, options.model),
      level_(std::move(level)),
      abyss_(abyss_under(level_)),
      area_(options.area.empty() ? 0 : &level_.spawn(options.area) - level_.spawns.data()),
      orbit_(options.orbit),
      status_{.assists = options.assists, .panel = options.panel, .hud = options.hud, .hint = options.hint},
      simulation_(level_, model_to_drive(garage_.car().settings(), options.assists),
                  level_.spawns.at(area_).pose),
      cameras_(model(), options.camera, orbit_) {
    if (options.crowd > 0) {
        crowd_.emplace(options.crowd);
        announce(std::to_string(options.crowd) + " full cars, which pass through yours");
    }
    if (options.record) simulation_.start_recording(options.world, clock_.step());
    if (options.sound) effects_.mixer.emplace().add(model());
    film(0);
}

Game::~Game() = default;

void Game::advance(const PlayerFrame& player, double seconds) {
    status_.notice_age += static_cast<float>(seconds);
    watch_car_file(seconds);
    try {
        for (const Command command : player.commands) perform(command);
    } catch (const Error& error) {
        announce(error.what());  // A car's clip or model has gone since the start.
    }
    cameras_.zoom(player.zoom);
    cameras_.turn(player.camera_bearing, player.camera_elevation);

    // The camera goes on in a pause, so that the scene can be looked at.
    const bool stopped = status_.paused || status_.help;
    if (effects_.mixer) effects_.mixer->set_paused(stopped);
    for (int due = clock_.advance(stopped ? 0 : seconds * status_.time_scale); due > 0; --due)
        step(player.held);
    if (std::exchange(step_asked_, false)) step(player.held);
    if (crowd_ && !stopped) crowd_->advance(clock_.frame_time());
    film(stopped ? static_cast<float>(seconds) : clock_.frame_time());
}

void Game::idle(double seconds) {
    const bool was_paused = std::exchange(status_.paused, true);
    advance({}, seconds);
    status_.paused = was_paused;
}

void Game::step(const PlayerInput& held) {
    const float dt = clock_.step();
    simulation_.step(shaper_.update(held, simulation_.car(), dt), dt);
    if (simulation_.car().center_of_mass.y < abyss_) go_to_area(area_);

    const CarSnapshot& car = simulation_.car();
    if (step_listener_) step_listener_(car, dt);
    const bool rides = cameras_.live() != CameraKind::trackside;
    effects_.update({&car, 1}, listener_at(view_, rides, drawn_car_.pose.position, car.pose.position), dt);
    if (effects_.mixer && simulation_.cone_strike() > 0) effects_.mixer->strike(0, simulation_.cone_strike());
    if (status_.driving_time > 0 || car.speed_kmh > 5) status_.driving_time += dt;
}

void Game::film(float dt) {
    drawn_car_ = simulation_.car_between_steps(clock_.blend());
    view_ = cameras_.update(drawn_car_, dt, [this](const Point& from, const Point& to, float radius) {
        return simulation_.cast_ball(from, to, radius);
    });
}

Frame Game::frame(int width, int height) {
    Frame frame{.width = width,
                .height = height,
                .camera = view_.pose,
                .field_of_view = view_.field_of_view,
                .cars = {{model(), drawn_car_}},
                .cones = simulation_.cones_between_steps(clock_.blend()),
                .marks = &effects_.marks,
                .smoke = &effects_.smoke};
    if (crowd_) frame.cars.insert(frame.cars.end(), crowd_->cars().begin(), crowd_->cars().end());
    return frame;
}

void Game::announce(std::string notice) {
    status_.notice = capitalised(std::move(notice));
    status_.notice_age = 0;
}

void Game::cut_to(CameraKind camera) {
    cameras_.cut_to(camera);
    film(0);
}

void Game::go_to_area(std::size_t area) {
    area_ = area % level_.spawns.size();
    simulation_.stand_cones_up();
    simulation_.place(level_.spawns[area_].pose);
    announce(level_.spawns[area_].name);
}

void Game::change_car() {
    const CarModel next = model_to_drive(garage_.next_car().settings(), status_.assists);
    if (effects_.mixer) effects_.mixer->replace(0, next);
    garage_.next();
    status_.driving_saved = false;
    simulation_.change_car(next);
    cameras_ = CameraCrew(model(), cameras_.live(), orbit_);
    announce(model().settings().name);
}

void Game::change_assists() {
    constexpr std::array notices{"Assists on", "Traction control off", "All assists off"};
    status_.assists = after(status_.assists, notices.size());
    drive_saved_car(status_.driving_saved);
    announce(notices[static_cast<std::size_t>(status_.assists)]);
}

void Game::perform(Command command) {
    switch (command) {
        case Command::shift_up:
            return shaper_.shift_up();
        case Command::shift_down:
            return shaper_.shift_down();
        case Command::switch_gearbox:
            return shaper_.switch_gearbox_mode();
        case Command::next_assists:
            return change_assists();
        case Command::stand_upright:
            return simulation_.place(simulation_.upright_pose());
        case Command::restart:
            return go_to_area(area_);
        case Command::next_area:
            return go_to_area(area_ + 1);
        case Command::next_car:
            return change_car();
        case Command::next_camera:
            cameras_.cut_to(after(cameras_.live(), camera_names.size()));
            return announce(camera_names[static_cast<std::size_t>(cameras_.live())] + std::string(" camera"));
        case Command::pause:
            status_.paused = !status_.paused;
            return;
        case Command::help:
            status_.help = !status_.help;
            return;
        case Command::hide_hud:
            status_.hud = !status_.hud;
            return;
        case Command::panel:
            status_.panel = !status_.panel;
            return;
        case Command::back_out:
            return back_out();
        case Command::quit:
            return quit();
    }
}

}  // namespace chicane::app
