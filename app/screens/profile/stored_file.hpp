#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "screens/profile/stored_fields.hpp"

namespace chicane::app {

/// A place in a folder. With no folder there is no place, and the path is empty.
[[nodiscard]] inline std::filesystem::path inside(const std::filesystem::path& folder, const char* name) {
    return folder.empty() ? folder : folder / name;
}

/// A TOML file that the game keeps for the player, of any value that has a `describe` function.
///
/// It is replaced whole, and has a spare copy. One that cannot be read is set aside, never deleted, and the
/// copy takes its place. One from a later version is left as it is. With an empty path it keeps nothing.
class StoredFile {
public:
    explicit StoredFile(std::filesystem::path path) : path_(std::move(path)), left_alone_(path_.empty()) {}

    /// Never fails: what went wrong is added to `complaints`.
    template <class Value>
    [[nodiscard]] Value load(std::vector<std::string>& complaints) {
        Value loaded;
        const auto parse = [&](const std::string& text, const std::string& name) {
            Value value;
            parse_fields(text, name, [&](StoredFields& fields) { describe(fields, value); });
            loaded = std::move(value);
        };
        read(parse, complaints);
        return loaded;
    }

    /// Throws std::runtime_error, and then the file is as it was.
    template <class Value>
    void save(Value value) const {
        write([&](StoredFields& fields) { describe(fields, value); });
    }

private:
    void read(const std::function<void(const std::string& text, const std::string& name)>& parse,
              std::vector<std::string>& complaints);
    void write(const Describe& describe) const;

    std::filesystem::path path_;
    bool left_alone_;
};

}  // namespace chicane::app
