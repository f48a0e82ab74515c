#include "screens/profile/profile.hpp"

namespace chicane::app {

namespace fs = std::filesystem;

Profile::Profile(const fs::path& user_folder)
    : folder(user_folder.empty() ? user_folder : fs::absolute(user_folder)) {
    if (folder.empty()) return;
    // The game plays on where it cannot write, and says so when it has something to keep.
    std::error_code ignored;
    for (const fs::path& inner : {cars.folder(), circuits.folder()}) fs::create_directories(inner, ignored);
    if (!cars.entry(preferences.car).thing) {
        messages.push_back(cars.entry(preferences.car).error);
        preferences.car = Preferences{}.car;
    }
    if (!circuits.entry(preferences.circuit).thing) {
        messages.push_back(circuits.entry(preferences.circuit).error);
        preferences.circuit = Preferences{}.circuit;
    }
}

}  // namespace chicane::app
