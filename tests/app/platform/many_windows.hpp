#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

namespace chicane::app {

/// For tests that open a window, when several of them run in one process.
struct TestWithWindows : testing::Test {
    /// ImGui unloads one of these with the first window of a process, but would call into it for the second.
    static void SetUpTestSuite() {
        for (const char* library : {"libOpenGL.so.0", "libGL.so.1"}) SDL_LoadObject(library);
    }

    static void key(SDL_Scancode code, bool down) {
        SDL_Event event{};
        event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {.scancode = code}};
        ASSERT_EQ(SDL_PushEvent(&event), 1) << SDL_GetError();
    }
};

}  // namespace chicane::app
