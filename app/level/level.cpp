#include "level/level.hpp"

#include "chicane/error.hpp"

namespace chicane::app {

const Spawn& Level::spawn(std::string_view name) const {
    std::string names;
    for (const Spawn& candidate : spawns) {
        if (candidate.name == name) return candidate;
        names += (names.empty() ? "" : ", ") + candidate.name;
    }
    throw Error("the level has no place called \"" + std::string(name) + "\"; it has " + names);
}

}  // namespace chicane::app
