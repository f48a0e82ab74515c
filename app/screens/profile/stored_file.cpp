#include "screens/profile/stored_file.hpp"

#include <sstream>

#include "chicane/output_file.hpp"

namespace chicane::app {

namespace fs = std::filesystem;

namespace {

std::string text_in(const fs::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw Error(path.string() + ": cannot be read");
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

bool is_from_later_version(const fs::path& path) {
    std::string key, equals;
    int format = 0;
    std::ifstream(path) >> key >> equals >> format;
    return key == "format" && format > stored_format;
}

fs::path spare_of(const fs::path& path) {
    return path.string() + ".spare";
}

void write_whole(const fs::path& path, const std::string& text) {
    OutputFile file(path);
    file.stream() << text;
    file.commit();
}

}  // namespace

void StoredFile::read(const std::function<void(const std::string&, const std::string&)>& parse,
                      std::vector<std::string>& complaints) {
    std::error_code failed;
    if (!fs::exists(path_, failed)) return;
    std::string complaint;
    try {
        return parse(text_in(path_), path_.string());
    } catch (const Error& error) {
        complaint = error.what();
    }
    left_alone_ = is_from_later_version(path_);
    if (left_alone_)
        return complaints.push_back(complaint + ". It is left as it is, and nothing is saved to it.");

    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, failed); ++number)
        aside = path_.string() + ".damaged-" + std::to_string(number);
    fs::rename(path_, aside, failed);
    left_alone_ = static_cast<bool>(failed);
    if (!left_alone_) complaint += ". It is kept as " + aside.filename().string();
    try {
        const std::string spare = text_in(spare_of(path_));
        parse(spare, spare_of(path_).string());
        if (!left_alone_) write_whole(path_, spare);
        complaints.push_back(complaint + ", and the last good copy is used.");
    } catch (const std::runtime_error&) {
        complaints.push_back(complaint + ", and the game starts afresh.");
    }
}

void StoredFile::write(const Describe& describe) const {
    if (left_alone_) return;
    const std::string text = format_fields(describe);
    parse_fields(text, path_.string(), describe);  // What would not open again must not replace what does.
    fs::create_directories(path_.parent_path());
    write_whole(path_, text);
    write_whole(spare_of(path_), text);
}

}  // namespace chicane::app
