#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

#include "chicane/error.hpp"
#include "vehicle/settings/field.hpp"

namespace chicane::detail {

inline constexpr std::size_t largest_file = 16 << 20;
inline constexpr int deepest_nesting = 256;

/// The version of the car and scenario formats.
inline constexpr int file_format = 1;

/// Throws Error.
std::string read_text_file(const std::filesystem::path& path);

/// Throws Error for a text with zero bytes, as any in UTF-16 has.
void refuse_utf16(std::string_view text, const std::string& name);

/// Reads a TOML text into declared settings, and remembers where each stood.
class TomlFile {
public:
    /// `describe` is called with the visitor that fills the settings. Throws Error.
    TomlFile(std::string_view text, std::string name, const std::function<void(FieldVisitor&)>& describe);

    [[nodiscard]] bool has(const std::string& key) const { return lines_.contains(key); }

    /// Throws an Error that adds the file, and the line of the key or else of its table.
    [[noreturn]] void refuse(const SettingError& error) const;

private:
    std::string name_;
    std::map<std::string, unsigned> lines_;
};

}  // namespace chicane::detail
