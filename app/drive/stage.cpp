#include "drive/stage.hpp"

#include <algorithm>

#include "chicane/settings_by_key.hpp"
#include "chicane/vector_math.hpp"
#include "platform/letter_case.hpp"

namespace chicane::app {

namespace {

/// Only what a voice is made from, since a new voice starts with a gap.
bool sound_alike(const CarSettings& a, const CarSettings& b) {
    const auto heard = [](const CarSettings& car) {
        return CarSettings{.engine = {.idle_rpm = car.engine.idle_rpm, .max_rpm = car.engine.max_rpm},
                           .sound = car.sound};
    };
    return same_settings(heard(a), heard(b));
}

/// Only what the cameras are placed by, since new cameras start with a cut.
bool look_alike(const CarSettings& a, const CarSettings& b) {
    return length(*a.body.size - *b.body.size) == 0 && a.look.style == b.look.style &&
           a.look.model == b.look.model;
}

}  // namespace

Stage::Stage(const RecordingSetup& setup, const DriveSetup& start, MissingClips clips)
    : liveries_(liveries_of(setup)),
      watched_(std::clamp(setup.player, 0, static_cast<int>(setup.cars.size()) - 1)),
      orbit_(start.orbit),
      cameras_(setup.cars.at(watched_).model, start.camera, orbit_),
      hud_(start.hud) {
    if (setup.circuit) posts_.emplace(*setup.circuit);
    for (const RecordedCar& car : setup.cars) models_.push_back(car.model);
    if (!start.sound) return;
    mixer_.emplace();
    for (int car = 0; car < std::ssize(models_); ++car) {
        mixer_->add(CarModel());
        give_voice(car, models_[car], clips);
    }
}

void Stage::give_voice(int car, const CarModel& model, MissingClips clips) {
    try {
        mixer_->replace(car, model);
    } catch (const Error&) {
        if (clips == MissingClips::refuse) throw;
        CarSettings synthesised = model.settings();
        synthesised.sound = {};
        mixer_->replace(car, CarModel(synthesised));
    }
}

void Stage::change_model(int car, const CarModel& model, MissingClips clips) {
    const CarModel old = models_[car];
    if (mixer_ && !sound_alike(old.settings(), model.settings())) give_voice(car, model, clips);
    models_[car] = model;
    if (liveries_[car].own_paint) liveries_[car].paint = model.settings().look.paint;
    if (car == watched_ && !look_alike(old.settings(), model.settings())) watch(car);
}

void Stage::handle(const PlayerFrame& player, float seconds) {
    notice_.age += seconds;
    for (const Command command : player.commands) {
        if (command == Command::hide_hud) hud_ = !hud_;
        if (command != Command::next_camera) continue;
        const std::size_t next = (static_cast<std::size_t>(cameras_.live()) + 1) % camera_names.size();
        cut_to(static_cast<CameraKind>(next));
        announce(camera_names[next] + std::string(" camera"));
    }
    cameras_.zoom(player.zoom);
    cameras_.turn(player.camera_bearing, player.camera_elevation);
}

void Stage::step(std::span<const CarSnapshot> cars, float dt) {
    marks_.update(cars, dt);
    smoke_.update(cars, dt);
    if (!mixer_) return;

    // The view is of the last frame, and a camera that rides with the car has moved on since.
    Listener listener{view_.pose, view_.velocity};
    if (cameras_.live() != CameraKind::trackside)
        listener.pose.position += cars[watched_].pose.position - car().pose.position;
    mixer_->update(cars, listener, dt);
}

void Stage::film(std::vector<CarSnapshot> cars, float dt, const CameraCast& cast) {
    drawn_ = std::move(cars);
    view_ = posts_ && cameras_.live() == CameraKind::trackside
                ? posts_->update(car(), model().settings().body.size->z)
                : cameras_.update(car(), dt, cast);
}

void Stage::cut_to(CameraKind camera) {
    cameras_.cut_to(camera);
    if (posts_) posts_->cut();
}

void Stage::watch(int car) {
    watched_ = car;
    cameras_ = CameraCrew(model(), cameras_.live(), orbit_);
    cut_to(cameras_.live());
}

void Stage::forget() {
    marks_.clear();
    smoke_.clear();
    cut_to(cameras_.live());
}

void Stage::announce(std::string text) {
    notice_ = {capitalised(std::move(text))};
}

void Stage::set_silent(bool silent) {
    if (mixer_) mixer_->set_paused(silent);
}

void Stage::beep(float hertz, float seconds) {
    if (mixer_) mixer_->beep(hertz, seconds);
}

void Stage::strike(float speed) {
    if (mixer_ && speed > 0) mixer_->strike(watched_, speed);
}

Frame Stage::frame(Size size) {
    Frame frame{.width = size.width,
                .height = size.height,
                .camera = view_.pose,
                .field_of_view = view_.field_of_view,
                .marks = &marks_,
                .smoke = &smoke_};
    for (std::size_t i = 0; i < drawn_.size(); ++i)
        frame.cars.push_back({models_[i], drawn_[i], liveries_[i].paint});
    std::swap(frame.cars[0], frame.cars[watched_]);
    return frame;
}

}  // namespace chicane::app
