#include "models/names.hpp"

#include <algorithm>
#include <cctype>

namespace chicane::app {

namespace {

PartName::Role role_of(const Words& name) {
    using Role = PartName::Role;
    if (name.mentions({"caliper", "calliper"})) return Role::caliper;
    if (name.mentions({"steering", "spare", "wheelarch", "wheelwell", "wheelhous", "flywheel", "fender",
                       "mudguard", "suspension", "chassis"}) ||
        name.has({"arch", "arche", "well", "body", "flap", "guard", "spring", "shock", "arm", "house",
                  "housing", "liner"}))
        return Role::body;
    // A "four_wheeler" is the whole car.
    const bool wheel =
        (name.mentions({"wheel", "tyre", "reifen"}) && !name.mentions({"wheeler", "wheeled"})) ||
        name.has({"tire", "whl", "rim", "rad", "roue", "pneu", "rueda", "ruota", "roda", "koleso"});
    return wheel ? Role::wheel : Role::unknown;
}

int ahead_of(const Words& name) {
    const bool front =
        name.mentions({"front", "headl", "bonnet", "grill", "windscreen", "windshield"}) ||
        name.has({"f", "fl", "fr", "lf", "rf", "wheelfl", "wheelfr", "hood", "vorne", "avant"});
    const bool back = name.mentions({"taill", "exhaust", "trunk"}) ||
                      (name.mentions({"rear"}) && !name.mentions({"view", "mirror"})) ||
                      name.has({"b", "back", "rl", "rr", "lr", "bl", "br", "lb", "rb", "tail", "hinten",
                                "backleft", "backright", "backwheel", "wheelrl", "wheelrr"});
    return static_cast<int>(front) - static_cast<int>(back);
}

int left_of(const Words& name) {
    const bool left = name.mentions({"left"}) || name.has({"l", "fl", "lf", "bl", "lb"});
    const bool right = name.mentions({"right"}) || name.has({"fr", "rf", "rr", "br", "rb"});
    return static_cast<int>(left) - static_cast<int>(right);
}

}  // namespace

Words::Words(std::string_view name) : words_(1) {
    const auto at = [&](std::size_t i) { return i < name.size() ? static_cast<unsigned char>(name[i]) : 0; };
    for (std::size_t i = 0; i < name.size(); ++i) {
        const bool letter = std::isalpha(at(i)) != 0;
        const bool hump =
            std::isupper(at(i)) != 0 && (std::islower(at(i - 1)) != 0 || std::islower(at(i + 1)) != 0);
        if (!words_.back().empty() && (!letter || hump)) words_.emplace_back();
        if (letter) words_.back() += static_cast<char>(std::tolower(at(i)));
    }
}

bool Words::has(std::initializer_list<std::string_view> wanted) const {
    return std::ranges::any_of(wanted, [&](std::string_view one) {
        return std::ranges::any_of(words_, [&](const std::string& word) {
            return word == one || (one.size() > 2 && word == std::string(one) + "s");
        });
    });
}

bool Words::mentions(std::initializer_list<std::string_view> wanted) const {
    return std::ranges::any_of(wanted, [&](std::string_view one) {
        return std::ranges::any_of(
            words_, [&](const std::string& word) { return word.find(one) != std::string::npos; });
    });
}

PartName read_part_name(const std::vector<std::string>& names_inward) {
    PartName part;
    for (const std::string& text : names_inward) {
        const Words name(text);
        if (role_of(name) != PartName::Role::unknown) part.role = role_of(name);
        if (ahead_of(name) != 0) part.ahead = ahead_of(name);
        if (left_of(name) != 0) part.left = left_of(name);
    }
    return part;
}

}  // namespace chicane::app
