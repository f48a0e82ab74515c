#include "platform/console.hpp"

#include <SDL_timer.h>

#include "platform/system.hpp"

namespace chicane::app {

void Console::run(const std::function<bool(double)>& play, const std::function<void(float)>& draw) const {
    for (Uint64 last = SDL_GetPerformanceCounter(); !StopSignals::asked();) {
        const Uint64 now = SDL_GetPerformanceCounter();
        const double seconds =
            static_cast<double>(now - last) / static_cast<double>(SDL_GetPerformanceFrequency());
        last = now;
        if (!play(seconds)) return;
        if (window.minimised()) {
            SDL_Delay(15);  // No vsync paces a hidden window.
            continue;
        }
        draw(static_cast<float>(seconds));
        window.show();
    }
}

}  // namespace chicane::app
