#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "chicane/settings.hpp"

namespace chicane::app {

/// A car that is being tuned: its settings now, as they were saved, and the way back. It keeps in step with
/// its file, if it has one.
class CarDocument {
public:
    /// Puts new settings to use, or throws Error if they will not do.
    using Use = std::function<void(const CarSettings&)>;

    /// A car file or a built-in car. Throws Error.
    explicit CarDocument(const std::string& name_or_path);

    [[nodiscard]] const CarSettings& settings() const { return settings_; }
    [[nodiscard]] const CarSettings& saved() const { return saved_; }

    [[nodiscard]] bool unsaved() const;

    /// Empty for a built-in car.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Its own file, or else a new one in the working directory.
    [[nodiscard]] std::filesystem::path path_to_save() const;

    /// Why the file as it is now cannot be used, or nothing.
    [[nodiscard]] const std::string& file_error() const { return file_error_; }

    /// `continues` makes it one step of undo with the last edit, as in a drag. If `use` throws, nothing
    /// changes; the same holds for undo and redo.
    void edit(CarSettings settings, const Use& use, bool continues = false);
    void undo(const Use& use) { go_back(past_, future_, use); }
    void redo(const Use& use) { go_back(future_, past_, use); }
    [[nodiscard]] bool can_undo() const { return !past_.empty(); }
    [[nodiscard]] bool can_redo() const { return !future_.empty(); }

    /// Takes over what has changed in the file, and says whether anything has. Unsaved edits of other keys
    /// stay.
    bool reload(const Use& use);

    /// To its own file or to a new one, which then is its own. Throws Error rather than overwrite another
    /// file, or an edit of its own that it has not taken over.
    void save(const std::filesystem::path& path);

private:
    void go_back(std::vector<CarSettings>& from, std::vector<CarSettings>& to, const Use& use);

    std::filesystem::path path_;
    std::string text_;       ///< That `saved_` was read from.
    std::string seen_text_;  ///< Of the file when it was last looked at, good or not.
    std::string file_error_;
    CarSettings settings_, saved_;
    std::vector<CarSettings> past_, future_;
};

/// `car` with each setting that differs between the other two as `after` has it. Throws Error if their wheels
/// differ in number.
[[nodiscard]] CarSettings with_differences(CarSettings car, const CarSettings& before,
                                           const CarSettings& after);

/// "name.extension", or with the first number after the name that makes it a new file.
[[nodiscard]] std::filesystem::path unused_file_name(const std::string& name, const std::string& extension);

}  // namespace chicane::app
