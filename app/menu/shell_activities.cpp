// How the shell goes from one activity to the next. Only one may exist at a time, since each has a mixer.

#include "game/drive_world.hpp"
#include "game/unsaved_tuning.hpp"
#include "menu/free_drive.hpp"
#include "menu/pages.hpp"
#include "menu/results.hpp"
#include "race/backdrops.hpp"
#include "race/replay_view.hpp"

namespace chicane::app {

void Shell::keep_recording() {
    const Recording* recording = activity_ ? activity_->recording() : nullptr;
    if (recording == nullptr) return;
    if (!options_.record.empty()) asked_recording_.emplace(std::exchange(options_.record, {}));
    if (!recent_recording_ && recording->duration() > 10)
        recent_recording_.emplace(profile_.replays.new_recent_file(*recording));
    if (asked_recording_) asked_recording_->update(*recording);
    if (recent_recording_) recent_recording_->update(*recording);
}

void Shell::end_activity() {
    keep_recording();
    const std::unique_ptr<Activity> ended = std::move(activity_);
    loading_ = true;
    const auto finish = [&](std::optional<RecordingKeeper> keeper, const std::string& failure) {
        try {
            if (keeper) keeper->finish(*ended->recording());
        } catch (const std::runtime_error& error) {
            profile_.messages.push_back(failure + error.what());
            return false;
        }
        return true;
    };
    if (!finish(std::exchange(asked_recording_, {}), "The recording was not written: "))
        recording_lost_ = true;
    finish(std::exchange(recent_recording_, {}), "The replay was not kept: ");
    profile_.replays.remove_old_recent();
}

void Shell::leave_drive(const std::function<void()>& leave) {
    auto* free_drive = dynamic_cast<FreeDrive*>(activity_.get());
    free_drive != nullptr ? leave_after_asking(menu_, free_drive->game(), leave) : leave();
}

const std::shared_ptr<const Level>& Shell::proving_ground_level() {
    if (!proving_ground_) proving_ground_ = std::make_shared<const Level>(proving_ground());
    return proving_ground_;
}

void Shell::show_title() {
    end_activity();
    const Preferences usual;
    try {
        const CarModel model = model_to_drive(profile_.cars.get(profile_.preferences.car));
        activity_ = std::make_unique<Exhibition>(profile_.circuits.get(profile_.preferences.circuit), model,
                                                 options_.sound);
    } catch (const Error&) {
        // The player hears of it on choosing to drive there.
        activity_ = std::make_unique<Exhibition>(profile_.circuits.get(usual.circuit),
                                                 CarModel(profile_.cars.get(usual.car)), options_.sound);
    }
    menu_.close();
    open_title_page(*this);
}

void Shell::show_choice(Mode mode) {
    rival_cars.clear();
    const Preferences& chosen = profile_.preferences;
    const bool on_circuit = mode != Mode::free_drive || !chosen.proving_ground;
    const std::optional<CarSettings>& car = profile_.cars.entry(chosen.car).thing;
    const std::optional<Circuit>& circuit = profile_.circuits.entry(chosen.circuit).thing;
    if (!car || (on_circuit && !circuit)) return;

    const Venue venue = on_circuit ? Venue{.circuit = circuit} : Venue{.level = proving_ground_level()};
    const CarModel model = model_to_drive(*car);
    auto* showroom = dynamic_cast<Showroom*>(activity_.get());
    if (showroom != nullptr && showroom->venue().identity() == venue.identity()) return showroom->show(model);
    end_activity();
    activity_ = std::make_unique<Showroom>(venue, model);
}

void Shell::start(Mode mode) {
    const Preferences& chosen = profile_.preferences;
    if (mode == Mode::free_drive && chosen.proving_ground) {
        static_cast<void>(profile_.cars.get(chosen.car));
        end_activity();
        const GameOptions options{.car = chosen.car,
                                  .camera = chosen.camera,
                                  .assists = chosen.assists,
                                  .sound = options_.sound,
                                  .record = true};
        activity_ = std::make_unique<FreeDrive>(proving_ground_level(), options, chosen.manual_gearbox);
    } else {
        RacePlan plan = plan_drive(profile_, mode, rival_cars);
        plan.sound = options_.sound;
        end_activity();
        activity_ = std::make_unique<RaceDrive>(profile_.circuits.get(chosen.circuit), std::move(plan));
    }
    mode_ = mode;
    menu_.close();
    menu_after_replay_.close();
}

void Shell::watch(const std::shared_ptr<const Recording>& recording) {
    const RecordingSetup& setup = recording->setup();
    Venue venue{.circuit = setup.circuit};
    if (!setup.circuit)
        venue.level = setup.world == proving_ground_world ? proving_ground_level()
                                                          : std::make_shared<const Level>(level_of(setup));
    end_activity();
    activity_ = std::make_unique<ReplayView>(venue, recording, options_.sound);
    menu_after_replay_ = std::exchange(menu_, {});
}

void Shell::show_results() {
    const auto recording = std::make_shared<const Recording>(*activity_->recording());
    const auto* drive = dynamic_cast<const RaceDrive*>(activity_.get());
    const auto results =
        drive != nullptr && mode_ != Mode::free_drive ? std::make_shared<const Results>(*drive) : nullptr;
    watch(recording);
    menu_after_replay_.close();
    open_results_page(*this, recording, results);
    activity_->idle(0);
}

}  // namespace chicane::app
