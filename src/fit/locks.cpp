#include "fit/locks.hpp"

#include <algorithm>

#include "chicane/error.hpp"
#include "chicane/settings_by_key.hpp"
#include "files/spelling.hpp"

namespace chicane::detail {

namespace {

using Words = std::vector<std::string>;

/// "axle[1].tyre" is axle, 1 and tyre.
Words words_of(std::string_view key) {
    Words words(1);
    for (const char letter : canonical(key)) {
        if (letter != '.' && letter != '[' && letter != ']') {
            words.back() += letter;
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    if (words.back().empty()) words.pop_back();
    return words;
}

/// The lock's words stand in the key in that order, with or without others between them.
bool matches(const Words& lock, const Words& key) {
    auto next = lock.begin();
    for (const std::string& word : key) {
        if (next != lock.end() && *next == word) ++next;
    }
    return !lock.empty() && next == lock.end();
}

}  // namespace

Locks::Locks(const std::vector<std::string>& names, const CarSettings& car) {
    const std::vector<Setting> settings = list_settings(car);
    for (const std::string& name : names) {
        const Words& lock = locks_.emplace_back(words_of(name));
        if (std::ranges::any_of(settings,
                                [&](const Setting& each) { return matches(lock, words_of(each.key)); }))
            continue;
        std::vector<std::string_view> keys;
        for (const Setting& setting : settings) {
            const std::string_view key = setting.key;
            keys.insert(keys.end(),
                        {key, key.substr(0, key.find_first_of(".[")), key.substr(key.rfind('.') + 1)});
        }
        throw Error("cannot lock " + name + ": this car has no such setting; did you mean " +
                    std::string(nearest(name, keys)) + "?");
    }
}

bool Locks::hold(std::string_view key) const {
    if (locks_.empty()) return false;
    const Words words = words_of(key);
    return std::ranges::any_of(locks_, [&](const Words& lock) { return matches(lock, words); });
}

}  // namespace chicane::detail
