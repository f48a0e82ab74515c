#include "platform/user_folder.hpp"

#include <SDL.h>

#include <memory>

#include "chicane/error.hpp"

namespace chicane::app {

std::filesystem::path default_user_folder() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "chicane"), SDL_free);
    if (!folder) throw Error(std::string("there is no folder for the game's settings: ") + SDL_GetError());
    return reinterpret_cast<const char8_t*>(folder.get());  // UTF-8 on every platform.
}

}  // namespace chicane::app
