// The game's layers, checked from its source.

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <set>
#include <vector>

namespace {

namespace fs = std::filesystem;

const fs::path app = fs::path(CHICANE_SOURCE) / "app";

struct Line {
    std::string file, text;

    /// What it includes between these brackets, or nothing.
    [[nodiscard]] std::string included(char open) const {
        const std::string start = std::string("#include ") + open;
        if (!text.starts_with(start)) return "";
        return text.substr(start.size(), text.find_first_of("\">", start.size()) - start.size());
    }
};

std::vector<Line> lines_outside(const std::string& folder) {
    std::vector<Line> lines;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(app)) {
        const std::string file = entry.path().lexically_relative(app).generic_string();
        if (!file.ends_with("pp") || file.starts_with(folder)) continue;
        std::ifstream source(entry.path());
        for (std::string text; std::getline(source, text);) lines.push_back({file, text});
    }
    EXPECT_GT(lines.size(), 1000);
    return lines;
}

TEST(GameSource, OnlyTheCommandsIncludeTheLibrarysPrivateHeaders) {
    for (const Line& line : lines_outside("commands/")) {
        for (const char open : {'"', '<'}) {
            const std::string header = line.included(open);
            const bool is_private = fs::is_regular_file(app / "../src" / header) ||
                                    header.starts_with("bench/") || header.starts_with("..");
            EXPECT_FALSE(is_private) << line.file << ": " << line.text;
        }
    }
}

TEST(GameSource, OnlyThePlatformFolderNamesSdlOrTheOperatingSystem) {
    // Any other header of this form is taken for the system's.
    const std::set<std::string> libraries{
        "AL",       "CLI",      "Jolt",  "assimp",    "epoxy",  "imgui.h",     "imgui_stdlib.h",
        "implot.h", "nlohmann", "png.h", "sndfile.h", "toml++", "turbojpeg.h", "webp"};
    for (const Line& line : lines_outside("platform/")) {
        const std::string header = line.included('<');
        const bool is_standard = header.find_first_of("./") == std::string::npos && header != "csignal";
        EXPECT_TRUE(is_standard || libraries.contains(header.substr(0, header.find('/'))))
            << line.file << ": " << line.text;
        for (const char* name : {"SDL_", "_WIN32", "__linux__", "__APPLE__"})
            EXPECT_EQ(line.text.find(name), std::string::npos) << line.file << ": " << line.text;
    }
}

}  // namespace
