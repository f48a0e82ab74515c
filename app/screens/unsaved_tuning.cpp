#include "screens/unsaved_tuning.hpp"

#include "drive/drive.hpp"

namespace chicane::app {

void leave_after_asking(Menu& menu, Drive& drive, const std::function<void()>& leave) {
    constexpr const char* title = "Save your tuning?";
    if (menu.is_open() && menu.page().title == title) menu.pop();
    if (!drive.garage().has_unsaved_tuning()) return leave();

    std::string cars, files;
    for (const CarDocument* car : drive.garage().unsaved_cars()) {
        cars += (cars.empty() ? "" : ", ") + car->settings().name;
        files += (files.empty() ? "" : ", ") + std::filesystem::absolute(car->path_to_save()).string();
    }
    const auto help = std::make_shared<std::string>("Writes " + files);
    const auto close_and_leave = [&menu, leave] {
        menu.pop();
        leave();
    };
    const auto save = [&drive, help, close_and_leave] {
        try {
            drive.save_tuning();
        } catch (const std::runtime_error& error) {
            *help = std::string("Not saved: ") + error.what();
            return;
        }
        close_and_leave();
    };
    menu.push([=, &menu] {
        return MenuPage{.title = title,
                        .subtitle = "Not saved: " + cars,
                        .rows = {{"Save", *help, save},
                                 {"Do not save", "The changes are lost.", close_and_leave},
                                 {"Cancel", "", [&menu] { menu.pop(); }}}};
    });
}

}  // namespace chicane::app
