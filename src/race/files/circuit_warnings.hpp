#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "chicane/error.hpp"
#include "files/spelling.hpp"

namespace chicane::detail {

/// What a circuit file holds that is not understood.
class CircuitWarnings {
public:
    /// `texts` is null if the caller takes no warnings.
    CircuitWarnings(std::string_view file_name, std::vector<std::string>* texts)
        : file_name_(printable(file_name)), texts_(texts) {}

    /// Each problem is told once.
    void add(std::size_t line, const std::string& problem) {
        constexpr std::size_t most = 100;
        if (texts_ == nullptr || problems_.size() > most || std::ranges::count(problems_, problem) > 0)
            return;
        problems_.push_back(problem);
        texts_->push_back(file_name_ + ":" + std::to_string(line) + ": " +
                          (problems_.size() > most ? "further warnings are left out" : problem));
    }

    /// For what is surely a mistake. If no warning can tell of it, it throws SettingError.
    void add_mistake(std::size_t line, const std::string& key, const std::string& problem) {
        if (texts_ == nullptr) throw SettingError(key, problem);
        add(line, key + " is ignored: " + problem);
    }

private:
    std::string file_name_;
    std::vector<std::string>* texts_;
    std::vector<std::string> problems_;
};

/// A piece of the file, fit to stand in a message.
inline std::string in_quotes(std::string_view text) {
    return '"' + printable(text, 60) + '"';
}

}  // namespace chicane::detail
