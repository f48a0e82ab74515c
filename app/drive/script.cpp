#include "drive/script.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "chicane/error.hpp"
#include "platform/input_map.hpp"

namespace chicane::app {

namespace {

constexpr double longest_step = 600;

constexpr std::array scripts{
    NamedScript{"drive", "sports", "start", Assists::car, "w:5.5"},
    NamedScript{"drift", "sports", "skidpad", Assists::steering, "w:1.6 a:0.2 a+space:0.45 w+a:7"},
    NamedScript{"burnout", "sports", "start", Assists::steering, "w+s:3 w:1"},
    NamedScript{"doughnut", "sports", "skidpad", Assists::none, "w+a:7"},
    NamedScript{"gravel", "rally", "gravel", Assists::steering, "w:2.5 a+space:0.3 w+a:1"},
};

[[noreturn]] void refuse(const std::string& step, const std::string& problem) {
    throw Error("script step '" + step + "': " + problem);
}

double seconds_of(const std::string& step) {
    const std::size_t colon = step.find(':');
    if (colon == std::string::npos) {
        std::string names;
        for (const NamedScript& script : scripts) names.append(", ").append(script.name);
        refuse(step, "expected KEYS:SECONDS, such as w+a:1.5, or one of" + names.substr(1));
    }
    double seconds = -1;
    const char* end = step.data() + step.size();
    const bool whole = std::from_chars(step.data() + colon + 1, end, seconds).ptr == end;
    if (!whole || std::isnan(seconds) || seconds < 0 || seconds > longest_step)
        refuse(step, "the time must be from 0 to 600 seconds");
    return seconds;
}

}  // namespace

Script::Script(std::string_view text) {
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        Step step{.frames = std::max(std::lround(seconds_of(word) / frame_time), 1L)};
        std::istringstream keys(word.substr(0, word.find(':')));
        for (std::string key; std::getline(keys, key, '+');)
            if (!press_default_key(step.keys, key)) refuse(word, "the game has no key '" + key + "'");
        steps_.push_back(std::move(step));
    }
}

PlayerFrame Script::next_frame() {
    if (finished()) return {};
    PlayerFrame keys = steps_[step_].keys;
    if (frame_ > 0) keys.commands.clear();
    if (++frame_ == steps_[step_].frames) {
        ++step_;
        frame_ = 0;
    }
    return keys;
}

std::span<const NamedScript> named_scripts() {
    return scripts;
}

}  // namespace chicane::app
