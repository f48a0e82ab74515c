#pragma once

#include "game/menu.hpp"
#include "game/preferences.hpp"
#include "game/recording_keeper.hpp"
#include "menu/catalogue.hpp"
#include "menu/records.hpp"
#include "menu/replay_shelf.hpp"
#include "race/race_drive.hpp"

namespace chicane::app {

struct ShellOptions {
    WindowOptions window;
    std::optional<Quality> quality;  ///< In place of the player's setting.
    bool sound = true;
    std::filesystem::path user_folder;  ///< Left empty, the platform's.
    std::filesystem::path record;       ///< The first drive is also written here.
};

/// What the game keeps for the player.
struct Profile {
    explicit Profile(const std::filesystem::path& user_folder);

    std::vector<std::string> messages;  ///< For the player, and not yet shown.
    std::filesystem::path folder;
    StoredFile preferences_file{folder / preferences_file_name};
    Preferences preferences = preferences_file.load<Preferences>(messages);
    Records records{folder, messages};
    ReplayShelf replays{folder};
    Catalogue<CarSettings> cars{folder / "cars"};
    Catalogue<Circuit> circuits{folder / "circuits"};
};

/// The whole game in its window: an activity, and the menus over it. It starts with neither.
class Shell {
public:
    explicit Shell(const ShellOptions& options);
    ~Shell();

    /// Plays in real time until the player quits or a signal asks it to stop. Then throws
    /// std::runtime_error if the recording that was asked for could not be written.
    void run();

    // The two halves of a frame, as an Application has them.
    void play(double seconds);
    void draw(float seconds);

    // Each of these ends the activity that there is. If one throws Error, the title comes with the next
    // frame.
    void show_title();
    void start(Mode mode);
    void watch(const std::shared_ptr<const Recording>& recording);

    /// Puts the chosen car where a drive in this mode would start, behind the menu.
    void show_choice(Mode mode);

    /// Ends the drive, and shows its replay behind the results.
    void show_results();

    /// Applies the preferences, and stores them when the player has left them alone for a moment.
    void preferences_changed();

    /// Gives the next key, button or axis of that kind to an action.
    void rebind(std::size_t action, Slot slot);

    /// Calls `leave`, but first asks about tuning that is not saved.
    void leave_drive(const std::function<void()>& leave);

    void quit();
    [[nodiscard]] bool over() const { return over_; }

    [[nodiscard]] Profile& profile() { return profile_; }
    [[nodiscard]] Menu& menu() { return menu_; }
    [[nodiscard]] const Console& console() const { return console_; }
    [[nodiscard]] Activity* activity() { return activity_.get(); }
    [[nodiscard]] Mode mode() const { return mode_; }

    /// What is on the screen for the player to read, or nothing.
    [[nodiscard]] const std::string& message() const { return message_; }

    /// The cars that the computer drives, in turn, until the player chooses anew in the menu. Left empty,
    /// they are like the player's.
    std::vector<CarModel> rival_cars;

private:
    void respond(Input& input, double seconds);
    void keep_recording();
    void end_activity();
    void store_preferences();
    void show_messages(float seconds);
    void draw_overlays() const;
    [[nodiscard]] Renderer& renderer();
    [[nodiscard]] const std::shared_ptr<const Level>& proving_ground_level();

    ShellOptions options_;
    Console console_;
    Profile profile_;
    Menu menu_;
    std::shared_ptr<const Level> proving_ground_;
    std::unique_ptr<Activity> activity_;
    std::optional<RecordingKeeper> asked_recording_, recent_recording_;
    bool recording_lost_ = false;
    Mode mode_ = Mode::race;
    Menu menu_after_replay_;

    std::unique_ptr<Renderer> renderer_;
    Venue rendered_venue_;
    Quality rendered_quality_ = Quality::low;

    std::pair<std::size_t, Slot> rebinding_;
    std::optional<float> store_in_;
    bool fullscreen_ = false, over_ = false, loading_ = false;
    std::string message_;
    float message_left_ = 0;
};

/// The field, the record and the ghost for the player's choices. Throws Error for a bad car or circuit.
[[nodiscard]] RacePlan plan_drive(Profile& profile, Mode mode, std::span<const CarModel> rival_cars);

}  // namespace chicane::app
