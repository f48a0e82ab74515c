#include "game/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>

namespace chicane::app {

namespace {

[[noreturn]] void refuse_without_display(const std::string& detail) {
    throw std::runtime_error("there is no display to open a window on (" + detail +
                             "). `chicane drive --screenshot FILE` works without one.");
}

[[noreturn]] void refuse_without_opengl() {
    throw NoOpenGl("the game needs OpenGL 3.3, and no graphics driver on this machine offers it");
}

}  // namespace

Window::Sdl::Sdl(WindowOptions::Display display) {
    using Display = WindowOptions::Display;
    if (display == Display::none)
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // Ctrl-C then ends the program at once, even in the middle of a long script.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) refuse_without_display(SDL_GetError());

    // With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
    const std::string driver = SDL_GetCurrentVideoDriver();
    if (display == Display::required && (driver == "offscreen" || driver == "dummy")) {
        SDL_Quit();
        refuse_without_display("neither X11 nor Wayland answers");
    }
}

Window::Sdl::~Sdl() {
    SDL_Quit();
}

Window::Window(const WindowOptions& options)
    : sdl_(options.display), window_(nullptr, SDL_DestroyWindow), context_(nullptr, SDL_GL_DeleteContext) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window_.reset(SDL_CreateWindow("Chicane", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   options.size.width, options.size.height, flags));
    if (!window_) refuse_without_opengl();
    context_.reset(SDL_GL_CreateContext(window_.get()));
    if (!context_) refuse_without_opengl();
    SDL_GL_SetSwapInterval(options.vsync ? 1 : 0);
    SDL_StopTextInput();  // Or an input method would take the driving keys.
}

Size Window::size() const {
    Size size;
    SDL_GL_GetDrawableSize(window_.get(), &size.width, &size.height);
    return size;
}

bool Window::minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

std::string Window::graphics_driver() {
    const auto text = [](GLenum name) {
        return std::string(reinterpret_cast<const char*>(glGetString(name)));
    };
    return text(GL_RENDERER) + ", OpenGL " + text(GL_VERSION);
}

Picture Window::read_picture() const {
    Picture picture{size()};
    picture.pixels.resize(std::size_t{3} * picture.size.width * picture.size.height);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, picture.size.width, picture.size.height, GL_RGB, GL_UNSIGNED_BYTE,
                 picture.pixels.data());
    return picture;
}

void Window::show() const {
    SDL_GL_SwapWindow(window_.get());
}

void Window::wait_for_drawing() {
    glFinish();
}

}  // namespace chicane::app
