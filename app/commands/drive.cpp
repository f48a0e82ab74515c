#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>

#include "chicane/car_file.hpp"
#include "chicane/output_file.hpp"
#include "commands/commands.hpp"
#include "commands/outputs.hpp"
#include "drive/recorded_levels.hpp"
#include "drive/script.hpp"
#include "level/carousel.hpp"
#include "models/own_level.hpp"
#include "platform/system.hpp"
#include "platform/window.hpp"
#include "screens/shell.hpp"

namespace chicane::app {

namespace {

DriveSetup setup_of(const DriveOptions& options, const NamedScript* script, bool live) {
    DriveSetup setup{.camera = options.camera,
                     .hud = !options.no_hud,
                     .hint = live,
                     .sound = live && !options.window.mute};
    setup.scripted = !live;
    setup.car = options.car.value_or(script != nullptr ? std::string(script->car) : setup.car);
    setup.model = options.model;
    setup.crowd = options.crowd;
    if (options.crowd > 0) setup.world = world_of_crowd(options.crowd);
    if (!options.level.empty()) setup.world = world_of_level(options.level, options.level_scale.value_or(1));
    setup.panel = options.panel || options.tab;
    setup.tab = options.tab.value_or(setup.tab);
    const bool on_proving_ground = options.level.empty() && options.crowd == 0;
    setup.area = options.area.value_or(script != nullptr && on_proving_ground ? std::string(script->area)
                                                                              : setup.area);
    setup.assists = options.assists.value_or(script != nullptr ? script->assists : setup.assists);
    if (!options.orbit.empty()) {
        setup.camera = CameraKind::orbit;
        setup.orbit.bearing_deg = options.orbit.at(0);
        setup.orbit.elevation_deg = options.orbit.at(1);
        setup.orbit.distance = options.orbit.at(2);
    }
    return setup;
}

Level level_to_drive(const DriveOptions& options) {
    if (!options.level.empty())
        return load_level(options.level, {options.level_scale.value_or(1), options.start});
    if (options.level_scale || !options.start.empty()) throw Error("--start and --level-scale need --level");
    return options.crowd > 0 ? Carousel(options.crowd).level() : proving_ground();
}

void check_files(const DriveOptions& options, const DriveSetup& start) {
    Inputs inputs{{options.level, options.model}};
    inputs.add_car(start.car, load_car(start.car));
    check_outputs({{"--record", options.record, FileKind::recording},
                   {"--screenshot", options.screenshot, FileKind::screenshot}},
                  inputs);
}

/// Only the last frame is drawn.
void take_screenshot(Shell& shell, Script& script, const std::filesystem::path& path) {
    while (!script.finished()) {
        if (StopSignals::asked()) return;
        shell.play({.player = script.next_frame()}, Script::frame_time);
    }
    auto& screen = dynamic_cast<DriveScreen&>(*shell.screen());
    if (screen.drive().setup().camera == CameraKind::orbit)
        screen.drive().cut_to(CameraKind::orbit);  // Its bearing is from where the nose ends.
    if (screen.drive().status().panel) {
        shell.draw(INFINITY);  // The panel lays itself out, and starts to measure.
        screen.panel().wait_for_work();
    }
    shell.draw(INFINITY);
    const Picture picture = shell.console().window.read_picture();
    OutputFile file(path);
    write_png(file.stream(), picture);
    file.commit();
}

void print_times(const char* name, std::vector<double> times) {
    std::ranges::sort(times);
    const auto percentile = [&](std::size_t percent) { return times[(times.size() - 1) * percent / 100]; };
    std::cout << std::fixed << std::setprecision(2) << name << ": median " << percentile(50) << " ms, 99% "
              << percentile(99) << " ms, worst " << percentile(100) << " ms\n";
}

void time_frames(Shell& shell, Script& script, int frames) {
    const Window& window = shell.console().window;
    const auto draw = [&] {
        shell.play(0);  // The window can still be closed.
        shell.draw(Script::frame_time);
        window.show();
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
        playing.push_back(
            milliseconds([&] { shell.play({.player = script.next_frame()}, Script::frame_time); }));
        drawing.push_back(milliseconds(draw));
        whole.push_back(playing.back() + drawing.back());
    } while (std::ssize(whole) < frames && !shell.over() && !StopSignals::asked());

    const Size size = window.size();
    std::cout << whole.size() << " frames of " << size.width << 'x' << size.height << " on "
              << Window::graphics_driver() << '\n';
    print_times("simulation", playing);
    print_times("drawing", drawing);
    print_times("frame", whole);
}

/// A script plays the same for everyone, so it has no user folder.
ShellOptions shell_for(const DriveOptions& options, bool live) {
    ShellOptions shell = shell_options(options.window, options.record);
    shell.sound = shell.sound && live;
    if (live) {
        shell.user_folder = user_folder_of(options.window);
    } else if (options.screenshot.empty()) {
        shell.window.display = WindowOptions::Display::if_any;
        shell.window.vsync = false;
    } else {
        shell.window = {.size = shell.window.size, .display = WindowOptions::Display::none};
        shell.quality = shell.quality.value_or(Quality::high);
    }
    return shell;
}

}  // namespace

void run_drive(const DriveOptions& options) {
    const bool live = options.screenshot.empty() && options.frames == 0;
    if (live && options.script) throw Error("--script needs --screenshot or --frames");

    const std::string text = options.script.value_or(live ? "" : "drive");
    const auto found = std::ranges::find(named_scripts(), text, &NamedScript::name);
    const NamedScript* named = found == named_scripts().end() ? nullptr : &*found;
    Script script(named != nullptr ? named->keys : text);

    const DriveSetup start = setup_of(options, named, live);
    check_files(options, start);
    auto drive = std::make_unique<Drive>(level_to_drive(options), start);  // Refused before any window opens.
    const StopSignals signals;
    Shell shell(shell_for(options, live));
    shell.start(std::move(drive));
    if (live) return shell.run();
    options.screenshot.empty() ? time_frames(shell, script, options.frames)
                               : take_screenshot(shell, script, options.screenshot);
    shell.finish();
}

}  // namespace chicane::app
