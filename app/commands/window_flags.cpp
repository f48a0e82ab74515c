#include "commands/window_flags.hpp"

#include <iostream>
#include <sstream>

#include "platform/user_folder.hpp"
#include "screens/shell.hpp"

namespace chicane::app {

namespace {

Size parse_size(const std::string& text) {
    std::istringstream stream(text);
    Size size;
    char times = 0;
    stream >> size.width >> times >> size.height;
    const auto fits = [](int side) { return side >= 16 && side <= 4096; };
    if (!stream || !stream.eof() || times != 'x' || !fits(size.width) || !fits(size.height))
        throw Error("--size must be like 1280x720, with each side from 16 to 4096, not '" + text + "'");
    return size;
}

}  // namespace

ShellOptions shell_options(const WindowFlags& flags, const std::filesystem::path& record) {
    return {.window = {.size = parse_size(flags.size), .fullscreen = flags.fullscreen},
            .quality = flags.quality,
            .sound = !flags.mute,
            .record = record};
}

std::filesystem::path user_folder_of(const WindowFlags& flags) {
    try {
        return flags.user_folder.empty() ? default_user_folder() : flags.user_folder;
    } catch (const Error& error) {
        std::cerr << "chicane: " << error.what() << '\n';
        return {};
    }
}

}  // namespace chicane::app
