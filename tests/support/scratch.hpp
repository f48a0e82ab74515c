#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace chicane::test {

inline std::string text_of(const std::filesystem::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

/// A folder that is removed afterwards.
class Scratch {
public:
    Scratch() { std::filesystem::create_directory(folder); }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder, ignored);
    }

    std::filesystem::path write(const std::string& name, const std::string& text) const {
        std::ofstream(folder / name, std::ios::binary) << text;
        return folder / name;
    }

    [[nodiscard]] auto file_count() const {
        return std::distance(std::filesystem::directory_iterator(folder), {});
    }

    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("chicane-" + std::to_string(std::random_device()()));
};

}  // namespace chicane::test
