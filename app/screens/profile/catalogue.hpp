#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "chicane/circuit.hpp"
#include "chicane/model.hpp"

namespace chicane::app {

/// What the player can choose between: those that are built in, and the files in a folder of the player's.
/// An id is a built-in name or a file's path.
template <class Thing>
class Catalogue {
public:
    struct Entry {
        std::string name;
        std::optional<Thing> thing;
        std::string error;  ///< Why there is no thing.
        std::vector<std::string> warnings;
    };

    explicit Catalogue(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Looks at the folder again, and forgets what was read from files. `also` is listed wherever it is.
    void refresh(const std::string& also);

    [[nodiscard]] const std::vector<std::string>& ids() const { return ids_; }
    [[nodiscard]] const Entry& entry(const std::string& id);

    /// Throws Error.
    [[nodiscard]] const Thing& get(const std::string& id);

    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    std::filesystem::path folder_;
    std::vector<std::string> ids_;
    std::map<std::string, Entry> entries_;
};

/// The files of a folder that end so, in any letter case, by name. None if it cannot be read.
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                                          std::string_view extension);

}  // namespace chicane::app
