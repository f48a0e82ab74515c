#pragma once

#include <utility>

#include "chicane/timing.hpp"
#include "game/camera_crew.hpp"
#include "game/crowd.hpp"
#include "game/effects.hpp"
#include "game/garage.hpp"
#include "game/player.hpp"
#include "game/simulation.hpp"
#include "level/level.hpp"
#include "render/renderer.hpp"

namespace chicane::app {

/// What the HUD shows beside the car's own readings.
struct GameStatus {
    Assists assists = Assists::car;
    bool paused = false;
    bool help = false;
    bool panel = false;
    bool hud = true;
    bool hint = true;
    bool over = false;
    bool driving_saved = false;  ///< The car as it was saved is on the road, to compare.
    float time_scale = 1;
    float driving_time = 0;  ///< Seconds since the car first moved.
    std::string notice;
    float notice_age = 0;
};

/// Free driving on a level, with no window in it.
class Game {
public:
    /// Throws Error for a bad car or an unknown area.
    Game(Level level, const GameOptions& options);
    ~Game();

    /// Plays one frame of any length.
    void advance(const PlayerFrame& player, double seconds);

    /// One frame behind a menu, in which the drive stands still.
    void idle(double seconds);

    /// True once after the player asked to quit with unsaved tuning. The game then goes on until end().
    [[nodiscard]] bool take_quit_request() { return std::exchange(quit_requested_, false); }
    void end() { status_.over = true; }

    void announce(std::string notice);
    void cut_to(CameraKind camera);

    /// The car that is being driven, to tune. Give its functions use_car(), so that the drive follows them.
    [[nodiscard]] CarDocument& document() { return garage_.car(); }
    [[nodiscard]] CarDocument::Use use_car();
    void drive_saved_car(bool saved);

    /// Of any car in the garage. A model that was named at the start is no tuning.
    [[nodiscard]] bool has_unsaved_tuning() const { return tuned_ && !garage_.unsaved_cars().empty(); }
    [[nodiscard]] const Garage& garage() const { return garage_; }

    /// Saves every changed car. Throws std::runtime_error.
    void save_tuning();

    /// Under 1 is slow motion. The steps stay as long as they were, and come less often.
    void set_time_scale(float scale) { status_.time_scale = scale; }
    void set_paused(bool paused) { status_.paused = paused; }

    /// Pauses, and lets the next frame take one step.
    void step_once() { status_.paused = step_asked_ = true; }

    using StepListener = std::function<void(const CarSnapshot& car, float dt)>;
    void set_step_listener(StepListener listener) { step_listener_ = std::move(listener); }

    [[nodiscard]] const Level& level() const { return level_; }
    [[nodiscard]] const GameStatus& status() const { return status_; }
    [[nodiscard]] CarModel model() const { return simulation_.model(); }

    /// The drive so far, if the options ask for it.
    [[nodiscard]] const Recording* recording() const { return simulation_.recording(); }

    /// The car and the camera as they are drawn, between two steps.
    [[nodiscard]] const CarSnapshot& car() const { return drawn_car_; }
    [[nodiscard]] const CameraView& view() const { return view_; }
    [[nodiscard]] Frame frame(int width, int height);

private:
    void perform(Command command);
    void go_to_area(std::size_t area);
    void change_car();
    void change_assists();
    void back_out();
    void quit();
    void put_on_road(const CarSettings& settings);
    void watch_car_file(double seconds);
    void step(const PlayerInput& held);
    void film(float dt);

    Garage garage_;
    Level level_;
    double abyss_;  ///< A car that is lower than this has left the level.
    std::size_t area_;
    OrbitCameraSettings orbit_;
    GameStatus status_;
    FixedStepClock clock_{1.0 / 120};
    InputShaper shaper_{player_input_settings};
    Simulation simulation_;
    CameraCrew cameras_;
    Effects effects_;
    std::optional<Crowd> crowd_;
    CarSnapshot drawn_car_;
    CameraView view_;
    StepListener step_listener_;
    bool step_asked_ = false;
    bool tuned_ = false, quit_requested_ = false;
    double since_file_check_ = 0;
};

}  // namespace chicane::app
