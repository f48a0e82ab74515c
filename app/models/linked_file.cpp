#include "models/linked_file.hpp"

#include <algorithm>
#include <charconv>
#include <fstream>

#include "chicane/error.hpp"
#include "platform/lfs_pointer.hpp"

namespace chicane::app {

namespace fs = std::filesystem;

namespace {

std::string without_percent_codes(std::string text) {
    for (std::size_t i = 0; i + 2 < text.size(); ++i) {
        unsigned char code = 0;
        if (text[i] == '%' && std::from_chars(&text[i + 1], &text[i + 3], code, 16).ptr == &text[i + 3])
            text.replace(i, 3, 1, static_cast<char>(code));
    }
    return text;
}

}  // namespace

std::string read_linked_file(std::string name, const fs::path& model) {
    // Exporters write URLs, Windows paths, and places on the artist's own machine.
    std::ranges::replace(name, '\\', '/');
    const fs::path folder = model.parent_path(), decoded = without_percent_codes(name);
    for (const fs::path& path : {folder / decoded, folder / name, folder / decoded.filename(),
                                 folder / "textures" / decoded.filename()}) {
        std::error_code unreadable;
        if (!fs::is_regular_file(path, unreadable)) continue;
        refuse_lfs_pointer(path, path.string() + ": ");
        return bytes_of(path);
    }
    throw Error("there is no file " + (folder / decoded).string());
}

std::string bytes_of(const fs::path& path) {
    std::error_code problem;
    const std::uintmax_t size = fs::file_size(path, problem);
    std::string bytes(problem ? 0 : size, '\0');
    if (problem || !std::ifstream(path, std::ios::binary).read(bytes.data(), std::ssize(bytes)))
        throw Error(path.string() + " cannot be read");
    return bytes;
}

}  // namespace chicane::app
