#include "drive/car_document.hpp"

#include <cctype>
#include <utility>

#include "chicane/car_file.hpp"
#include "chicane/car_writer.hpp"
#include "chicane/settings_by_key.hpp"

namespace chicane::app {

namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_undo_steps = 500;

/// By its whole path, so that a missing file is never taken for a built-in car.
std::string text_of_car_file(const fs::path& path) {
    return load_car_text(fs::absolute(path).string());
}

}  // namespace

CarSettings with_differences(CarSettings car, const CarSettings& before, const CarSettings& after) {
    const std::vector<Setting> from = list_settings(before), to = list_settings(after);
    if (before.axles.size() != after.axles.size() || from.size() != to.size())
        throw Error("the number of wheels has changed");
    for (std::size_t i = 0; i < to.size(); ++i) {
        if (from[i].value != to[i].value) set_setting(car, to[i].key, to[i].value);
    }
    return car;
}

fs::path unused_file_name(const std::string& name, const std::string& extension) {
    std::string stem = name.empty() ? "car" : name;
    for (char& letter : stem) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 128) letter = std::isalnum(code) != 0 ? static_cast<char>(std::tolower(code)) : '-';
    }
    fs::path path = stem + extension;
    std::error_code unreadable;
    for (int number = 2; fs::exists(path, unreadable); ++number)
        path = std::string(stem).append("-").append(std::to_string(number)).append(extension);
    return path;
}

CarDocument::CarDocument(const std::string& name_or_path)
    : text_(load_car_text(name_or_path)),
      seen_text_(text_),
      settings_(load_car(name_or_path)),
      saved_(settings_) {
    std::error_code unreadable;
    if (fs::is_regular_file(name_or_path, unreadable)) path_ = name_or_path;
}

bool CarDocument::unsaved() const {
    return !same_settings(settings_, saved_);
}

fs::path CarDocument::path_to_save() const {
    return path_.empty() ? unused_file_name(settings_.name, ".toml") : path_;
}

void CarDocument::edit(CarSettings settings, const Use& use, bool continues) {
    if (same_settings(settings, settings_)) return;
    use(settings);
    if (!continues || past_.empty()) past_.push_back(settings_);
    if (past_.size() > most_undo_steps) past_.erase(past_.begin());
    future_.clear();
    settings_ = std::move(settings);
}

void CarDocument::go_back(std::vector<CarSettings>& from, std::vector<CarSettings>& to, const Use& use) {
    if (from.empty()) return;
    use(from.back());
    to.push_back(std::exchange(settings_, std::move(from.back())));
    from.pop_back();
}

bool CarDocument::reload(const Use& use) {
    if (path_.empty()) return false;
    try {
        // The text is compared and not the time, which is too coarse on some file systems.
        const std::string last_seen = std::exchange(seen_text_, {});
        seen_text_ = text_of_car_file(path_);
        if (seen_text_ == last_seen && !last_seen.empty()) return false;
        const CarSettings written = read_car_file(path_);
        try {
            edit(with_differences(settings_, saved_, written), use);
        } catch (const Error&) {
            edit(written, use);  // The unsaved edits do not go with the file's; undo has them.
        }
        saved_ = written;
        text_ = seen_text_;
        file_error_.clear();
        return true;
    } catch (const Error& error) {
        file_error_ = error.what();
        return false;
    }
}

void CarDocument::save(const fs::path& path) {
    std::error_code missing;
    if (fs::exists(path, missing)) {
        if (!fs::equivalent(path, path_, missing))
            throw Error(path.string() + " exists already; choose another name");
        if (text_of_car_file(path) != text_)
            throw Error(path.string() +
                        " has an edit that is not loaded; mend it, or save under another name");
    }
    write_car_file(path, settings_, text_);
    path_ = path;
    seen_text_ = text_ = text_of_car_file(path);
    // Read again, since the names of clips and models may be spelt otherwise now.
    settings_ = saved_ = read_car_file(path);
    file_error_.clear();
}

}  // namespace chicane::app
