#include <SDL.h>
#include <gtest/gtest.h>

#include "app/game/yard.hpp"
#include "chicane/car_file.hpp"
#include "chicane/car_writer.hpp"
#include "game/application.hpp"
#include "support/scratch.hpp"

// The real window and event loop, on SDL's offscreen driver.

namespace chicane::app {
namespace {

struct InTheWindow : testing::Test {
    test::Scratch scratch;
    std::filesystem::path car_file = scratch.write("mine.toml", load_car_text("sports"));
    Game game{yard(), {.car = car_file.string(), .area = "open", .sound = false}};
    Application application{game, {.size = {320, 180}, .display = WindowOptions::Display::none}};

    /// ImGui unloads one of these with the first window of a process, but would call into it for the second.
    static void SetUpTestSuite() {
        for (const char* library : {"libOpenGL.so.0", "libGL.so.1"}) SDL_LoadObject(library);
    }

    static void key(SDL_Scancode code, bool down) {
        SDL_Event event{};
        event.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .state = down, .keysym = {.scancode = code}};
        ASSERT_EQ(SDL_PushEvent(&event), 1) << SDL_GetError();
    }

    void wait(float seconds) {
        for (long frames = std::lround(60 * seconds); frames > 0; --frames) application.play(1.0 / 60);
    }

    void tap(SDL_Scancode code) {
        key(code, true);
        key(code, false);
        wait(0.05f);
    }

    void close_window() {
        SDL_Event event{.type = SDL_QUIT};
        SDL_PushEvent(&event);
        wait(0.05f);
    }

    void tune_mass(float mass) {
        CarSettings tuned = game.document().settings();
        tuned.body.mass = mass;
        game.document().edit(tuned, game.use_car());
    }

    Picture picture() {
        application.draw(1);
        return application.window().read_picture();
    }
};

class VirtualGamepad {
public:
    VirtualGamepad()
        : device_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                            SDL_CONTROLLER_BUTTON_MAX, 0)),
          joystick_(SDL_JoystickOpen(device_)) {
        EXPECT_NE(joystick_, nullptr) << SDL_GetError();
    }
    VirtualGamepad(const VirtualGamepad&) = delete;
    VirtualGamepad& operator=(const VirtualGamepad&) = delete;
    ~VirtualGamepad() {
        SDL_JoystickDetachVirtual(device_);
        SDL_JoystickClose(joystick_);
    }

    /// A trigger rests at -1.
    void move(SDL_GameControllerAxis axis, float travel) const {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
    }
    void press(SDL_GameControllerButton button) const { SDL_JoystickSetVirtualButton(joystick_, button, 1); }

private:
    int device_;
    SDL_Joystick* joystick_;
};

/// The share of the pixels that differ, in the lower half of one side.
double changed_share(const Picture& a, const Picture& b, bool right) {
    const int width = a.size.width / 2, height = a.size.height / 2;
    int changed = 0;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const std::size_t green = std::size_t{3} * (y * a.size.width + x + (right ? width : 0)) + 1;
            changed += std::abs(a.pixels[green] - b.pixels[green]) > 8 ? 1 : 0;
        }
    }
    return static_cast<double>(changed) / (width * height);
}

TEST_F(InTheWindow, KeysDriveTheCar) {
    key(SDL_SCANCODE_W, true);
    wait(2);
    EXPECT_GT(game.car().speed, 8);
    key(SDL_SCANCODE_W, false);
    key(SDL_SCANCODE_LEFT, true);
    wait(0.7f);
    EXPECT_GT(game.car().angular_velocity.y, 0.3);
    key(SDL_SCANCODE_LEFT, false);
    key(SDL_SCANCODE_SPACE, true);
    wait(0.4f);
    EXPECT_NEAR(game.car().wheel[2].spin, 0, 0.1);
    key(SDL_SCANCODE_SPACE, false);
    key(SDL_SCANCODE_S, true);
    wait(4);
    EXPECT_LT(game.car().speed, -3);

    tap(SDL_SCANCODE_P);
    const double paused_at = game.car().pose.position.z;
    wait(1);
    EXPECT_EQ(game.car().pose.position.z, paused_at);
    tap(SDL_SCANCODE_P);
    EXPECT_NE(game.car().pose.position.z, paused_at);

    key(SDL_SCANCODE_S, false);
    for (const SDL_Scancode code :
         {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_G, SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_Q})
        tap(code);
    EXPECT_EQ(game.car().gearbox_mode, GearboxMode::manual);
    EXPECT_EQ(game.car().gear, 2);

    tap(SDL_SCANCODE_H);
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(game.status().over) << "the first Escape only closes the help";
    key(SDL_SCANCODE_ESCAPE, true);
    application.run([] {});
    EXPECT_TRUE(game.status().over);
}

TEST_F(InTheWindow, ClosingItEndsADriveWithNoTuning) {
    close_window();
    EXPECT_TRUE(game.status().over);
}

TEST_F(InTheWindow, ClosingItAsksAboutTuningAndCanSaveIt) {
    tune_mass(1234);
    close_window();
    EXPECT_FALSE(game.status().over);
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(game.status().over) << "Escape has cancelled the question";

    close_window();
    tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(game.status().over);
    EXPECT_EQ(read_car_file(car_file).body.mass, 1234);
}

TEST_F(InTheWindow, TuningThatCannotBeSavedKeepsItOpenUntilItIsDropped) {
    tune_mass(1234);
    tap(SDL_SCANCODE_V);
    scratch.write("mine.toml", "half an edit");
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(game.status().over);
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(game.status().over);
    EXPECT_EQ(test::text_of(car_file), "half an edit");
}

TEST_F(InTheWindow, AGamepadIsPluggedInDrivesAndIsPulledOut) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // An offscreen window has no focus.
    for (int plugging = 0; plugging < 2; ++plugging) {
        tap(SDL_SCANCODE_BACKSPACE);
        {
            const VirtualGamepad gamepad;
            gamepad.move(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
            gamepad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
            wait(0.1f);
            EXPECT_EQ(game.status().notice, "Gamepad connected");
            gamepad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            gamepad.move(SDL_CONTROLLER_AXIS_LEFTX, 0.15f);
            wait(2);
            EXPECT_GT(game.car().speed, 8);
            EXPECT_EQ(game.car().steer, 0);

            gamepad.move(SDL_CONTROLLER_AXIS_LEFTX, 1);
            wait(0.4f);
            EXPECT_LT(game.car().angular_velocity.y, -0.3);
            gamepad.press(SDL_CONTROLLER_BUTTON_A);
            gamepad.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
            wait(0.1f);
            EXPECT_EQ(game.car().handbrake, 1);
            EXPECT_EQ(game.car().gearbox_mode, plugging == 0 ? GearboxMode::manual : GearboxMode::automatic);
        }
        wait(0.1f);
        EXPECT_EQ(game.status().notice, "Gamepad disconnected");
        EXPECT_EQ(game.car().throttle, 0);
        EXPECT_EQ(game.car().steer, 0);
        EXPECT_EQ(game.car().handbrake, 0);
    }
}

TEST_F(InTheWindow, TheInstrumentsAndTheHelpAreDrawn) {
    tap(SDL_SCANCODE_P);
    const Picture with_instruments = picture();
    tap(SDL_SCANCODE_I);
    const Picture bare = picture();
    for (const bool right : {false, true}) {
        EXPECT_GT(changed_share(bare, with_instruments, right), 0.05);
        EXPECT_LT(changed_share(bare, with_instruments, right), 0.3);
    }
    tap(SDL_SCANCODE_H);
    EXPECT_GT(changed_share(bare, picture(), false), 0.5);
}

}  // namespace
}  // namespace chicane::app
