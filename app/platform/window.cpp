#include "platform/window.hpp"

#include <SDL.h>
#include <epoxy/gl.h>
#include <png.h>

#include <ostream>

namespace chicane::app {

namespace {

/// With no display SDL may fall back on a driver that shows nothing, and the game would seem to hang.
bool start_on_a_display() {
#ifdef __linux__
    // Without libdecor, some Wayland desktops give the window no title bar. SDL_VIDEODRIVER overrides this.
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland,kmsdrm");
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
    const std::string driver = SDL_GetCurrentVideoDriver();
    if (driver != "offscreen" && driver != "dummy") return true;
    SDL_Quit();
    return false;
}

void start_offscreen() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) throw std::runtime_error(std::string("SDL: ") + SDL_GetError());
}

[[noreturn]] void refuse_without_opengl() {
    throw NoOpenGl("the game needs OpenGL 3.3, and no graphics driver on this machine offers it");
}

}  // namespace

Window::Sdl::Sdl(WindowOptions::Display display) {
    using Display = WindowOptions::Display;
    // SDL would turn Ctrl-C into a closed window, which may ask a question. StopSignals takes it.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (display == Display::none || !start_on_a_display()) {
        if (display == Display::required) {
            throw std::runtime_error(
                "there is no X11 or Wayland display to open a window on; "
                "`chicane drive --screenshot FILE` works without one");
        }
        start_offscreen();
    }
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // If it fails there is still the keyboard.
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

void Window::set_fullscreen(bool fullscreen) const {
    SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::bring_forward() const {
    if (minimised()) SDL_RestoreWindow(window_.get());
    SDL_RaiseWindow(window_.get());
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

void write_png(std::ostream& stream, const Picture& picture) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(picture.size.width),
                    .height = static_cast<png_uint_32>(picture.size.height),
                    .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<char> bytes(size);
    const int bottom_up = -3 * picture.size.width;
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, picture.pixels.data(), bottom_up,
                                  nullptr) == 0)
        throw std::runtime_error(std::string("the picture cannot be made into a PNG: ") + image.message);
    stream.write(bytes.data(), static_cast<std::streamsize>(size));
}

}  // namespace chicane::app
