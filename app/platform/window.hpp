#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct SDL_Window;

namespace chicane::app {

/// The machine has no driver for OpenGL 3.3.
class NoOpenGl : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Size {
    int width = 0, height = 0;
};

struct WindowOptions {
    enum class Display { required, if_any, none };

    Size size{1280, 720};
    Display display = Display::required;
    bool fullscreen = false;
    bool vsync = true;
};

/// Rows of sRGB bytes, three to a pixel, from the bottom up.
struct Picture {
    Size size;
    std::vector<std::uint8_t> pixels;
};

void write_png(std::ostream& stream, const Picture& picture);

/// SDL, a window, and its OpenGL context, which stays current.
class Window {
public:
    /// Throws NoOpenGl, or std::runtime_error if there is no display.
    explicit Window(const WindowOptions& options);

    /// In pixels, of which a dense screen has more than the window has units.
    [[nodiscard]] Size size() const;
    [[nodiscard]] bool minimised() const;
    [[nodiscard]] static std::string graphics_driver();

    /// What has been drawn and not yet shown.
    [[nodiscard]] Picture read_picture() const;

    [[nodiscard]] SDL_Window* handle() const { return window_.get(); }

    void set_fullscreen(bool fullscreen) const;
    void bring_forward() const;
    void show() const;
    static void wait_for_drawing();

private:
    struct Sdl {
        explicit Sdl(WindowOptions::Display display);
        Sdl(const Sdl&) = delete;
        Sdl& operator=(const Sdl&) = delete;
        ~Sdl();
    };

    Sdl sdl_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
    std::unique_ptr<void, void (*)(void*)> context_;
};

}  // namespace chicane::app
