#include "commands/drive.hpp"

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

#include "chicane/car_file.hpp"
#include "commands/outputs.hpp"
#include "commands/window_size.hpp"
#include "files/output_file.hpp"
#include "game/application.hpp"
#include "game/drive_world.hpp"
#include "game/png_file.hpp"
#include "game/preferences.hpp"
#include "game/recording_keeper.hpp"
#include "game/script.hpp"
#include "game/stop_signals.hpp"
#include "level/carousel.hpp"
#include "models/own_level.hpp"
#include "panel/panel.hpp"

namespace chicane::app {

namespace {

GameOptions game_options(const DriveOptions& options, const NamedScript* script, bool live) {
    GameOptions game{
        .camera = options.camera, .hud = !options.no_hud, .hint = live, .sound = live && !options.mute};
    game.car = options.car.value_or(script != nullptr ? std::string(script->car) : game.car);
    game.model = options.model;
    game.crowd = options.crowd;
    game.record = !options.record.empty();
    if (!options.level.empty()) game.world = world_of_level(options.level, options.level_scale.value_or(1));
    game.panel = options.panel || options.tab;
    const bool on_proving_ground = options.level.empty() && options.crowd == 0;
    game.area =
        options.area.value_or(script != nullptr && on_proving_ground ? std::string(script->area) : game.area);
    game.assists = options.assists.value_or(script != nullptr ? script->assists : game.assists);
    if (!options.orbit.empty()) {
        game.camera = CameraKind::orbit;
        game.orbit.bearing_deg = options.orbit.at(0);
        game.orbit.elevation_deg = options.orbit.at(1);
        game.orbit.distance = options.orbit.at(2);
    }
    return game;
}

Level level_to_drive(const DriveOptions& options) {
    if (!options.level.empty())
        return load_level(options.level, {options.level_scale.value_or(1), options.start});
    if (options.level_scale || !options.start.empty()) throw Error("--start and --level-scale need --level");
    return options.crowd > 0 ? Carousel(options.crowd).level() : proving_ground();
}

/// As they were set in the menu. Trouble with them is no reason not to drive.
ControlSettings players_controls() {
    std::vector<std::string> complaints;
    Preferences preferences;
    try {
        preferences = StoredFile(default_user_folder() / preferences_file_name).load<Preferences>(complaints);
    } catch (const Error& error) {
        complaints.emplace_back(error.what());
    }
    for (const std::string& complaint : complaints) std::cerr << "chicane: " << complaint << '\n';
    return preferences.controls;
}

void check_files(const DriveOptions& options, const GameOptions& start) {
    Inputs inputs{{options.level, options.model}};
    inputs.add_car(start.car, load_car(start.car));
    check_outputs({{"--record", options.record, FileKind::recording},
                   {"--screenshot", options.screenshot, FileKind::screenshot}},
                  inputs);
}

void show_over(Application& application, Panel& panel) {
    application.set_overlay([&panel](float seconds) { panel.draw(seconds); });
}

/// Only the last frame is drawn.
void take_screenshot(Game& game, Panel& panel, Script& script, const GameOptions& start,
                     const DriveOptions& options, const std::function<void()>& after_frame) {
    const Size size = parse_size(options.size);
    Application application(game, {.size = size, .display = WindowOptions::Display::none},
                            options.quality.value_or(Quality::high));
    show_over(application, panel);
    while (!script.finished()) {
        if (StopSignals::asked()) return;
        game.advance(script.next_frame(), Script::frame_time);
        after_frame();
    }
    if (start.camera == CameraKind::orbit)
        game.cut_to(start.camera);  // Its bearing is from where the nose ends.
    if (game.status().panel) {
        application.draw(INFINITY);  // The panel lays itself out, and starts to measure.
        panel.wait_for_work();
    }
    application.draw(INFINITY);
    const Picture picture = application.window().read_picture();
    OutputFile file(options.screenshot);
    write_png(file.stream(), picture);
    file.commit();
}

void print_times(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    const auto percentile = [&](std::size_t percent) { return times[(times.size() - 1) * percent / 100]; };
    std::cout << std::fixed << std::setprecision(2) << name << ": median " << percentile(50) << " ms, 99% "
              << percentile(99) << " ms, worst " << percentile(100) << " ms\n";
}

void time_frames(Game& game, Panel& panel, Script& script, const DriveOptions& options,
                 const std::function<void()>& after_frame) {
    Application application(
        game, {parse_size(options.size), WindowOptions::Display::if_any, options.fullscreen, false},
        options.quality);
    show_over(application, panel);
    const auto draw = [&] {
        application.play(0);
        application.draw(Script::frame_time);
        application.window().show();
        Window::wait_for_drawing();
    };
    const auto milliseconds = [](auto work) {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    };
    draw();  // The driver compiles its shaders in the first frame.

    std::vector<double> playing, drawing, whole;
    do {
        playing.push_back(milliseconds([&] { game.advance(script.next_frame(), Script::frame_time); }));
        drawing.push_back(milliseconds(draw));
        whole.push_back(playing.back() + drawing.back());
        after_frame();
    } while (std::ssize(whole) < options.frames && !game.status().over && !StopSignals::asked());

    const Size size = application.window().size();
    std::cout << whole.size() << " frames of " << size.width << 'x' << size.height << " on "
              << Window::graphics_driver() << '\n';
    print_times("simulation", playing);
    print_times("drawing", drawing);
    print_times("frame", whole);
}

}  // namespace

void run_drive(const DriveOptions& options) {
    const bool live = options.screenshot.empty() && options.frames == 0;
    if (live && options.script) throw Error("--script needs --screenshot or --frames");

    const std::string text = options.script.value_or(live ? "" : "drive");
    const auto found = std::ranges::find(named_scripts(), text, &NamedScript::name);
    const NamedScript* named = found == named_scripts().end() ? nullptr : &*found;
    Script script(named != nullptr ? named->keys : text);

    const GameOptions start = game_options(options, named, live);
    check_files(options, start);
    Game game(level_to_drive(options), start);
    Panel panel(game, options.tab.value_or(PanelTab::body));
    const StopSignals signals;
    std::optional<RecordingKeeper> keeper;
    if (start.record) keeper.emplace(options.record);
    const auto after_frame = [&] {
        if (keeper) keeper->update(*game.recording());
    };
    if (!options.screenshot.empty()) {
        take_screenshot(game, panel, script, start, options, after_frame);
    } else if (!live) {
        time_frames(game, panel, script, options, after_frame);
    } else {
        Application application(game, {.size = parse_size(options.size), .fullscreen = options.fullscreen},
                                options.quality);
        show_over(application, panel);
        application.controls() = players_controls();
        application.run(after_frame);
    }
    if (keeper) keeper->finish(*game.recording());
}

}  // namespace chicane::app
