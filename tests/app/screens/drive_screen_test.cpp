#include <SDL.h>
#include <gtest/gtest.h>

#include "app/drive/yard.hpp"
#include "app/platform/many_windows.hpp"
#include "app/screens/offscreen_shell.hpp"
#include "chicane/car_file.hpp"
#include "chicane/car_writer.hpp"
#include "support/scratch.hpp"

// The real window and event loop, on SDL's offscreen driver.

namespace chicane::app {
namespace {

struct InTheWindow : TestWithWindows {
    test::Scratch scratch;
    std::filesystem::path car_file = scratch.write("mine.toml", load_car_text("sports"));
    OffscreenShell shell{{320, 180}, yard(), {.car = car_file.string(), .area = "open", .sound = false}};
    Drive& drive = *shell.drive();

    void wait(float seconds) {
        for (long frames = std::lround(60 * seconds); frames > 0; --frames) shell.play(1.0 / 60);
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
    EXPECT_GT(drive.car().speed, 8);
    key(SDL_SCANCODE_W, false);
    key(SDL_SCANCODE_LEFT, true);
    wait(0.7f);
    EXPECT_GT(drive.car().angular_velocity.y, 0.3);
    key(SDL_SCANCODE_LEFT, false);
    key(SDL_SCANCODE_SPACE, true);
    wait(0.4f);
    EXPECT_NEAR(drive.car().wheel[2].spin, 0, 0.1);
    key(SDL_SCANCODE_SPACE, false);
    key(SDL_SCANCODE_S, true);
    wait(4);
    EXPECT_LT(drive.car().speed, -3);

    tap(SDL_SCANCODE_P);
    const double paused_at = drive.car().pose.position.z;
    wait(1);
    EXPECT_EQ(drive.car().pose.position.z, paused_at);
    tap(SDL_SCANCODE_P);
    EXPECT_NE(drive.car().pose.position.z, paused_at);

    key(SDL_SCANCODE_S, false);
    for (const SDL_Scancode code :
         {SDL_SCANCODE_BACKSPACE, SDL_SCANCODE_G, SDL_SCANCODE_E, SDL_SCANCODE_E, SDL_SCANCODE_Q})
        tap(code);
    EXPECT_EQ(drive.car().gearbox_mode, GearboxMode::manual);
    EXPECT_EQ(drive.car().gear, 2);

    tap(SDL_SCANCODE_H);
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_FALSE(shell.menu().is_open()) << "the first Escape only closes the help";
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(shell.menu().page().title, "Paused");
    tap(SDL_SCANCODE_UP);
    key(SDL_SCANCODE_RETURN, true);
    shell.run();
    EXPECT_TRUE(shell.over());
}

TEST_F(InTheWindow, ThePauseMenuRestartsOnTheSameLevel) {
    key(SDL_SCANCODE_W, true);
    wait(2);
    key(SDL_SCANCODE_W, false);
    for (const SDL_Scancode code : {SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}) tap(code);
    EXPECT_FALSE(shell.menu().is_open());
    EXPECT_LT(length(shell.drive()->car().pose.position - Point{100, 0, 0}), 0.1);
}

TEST_F(InTheWindow, ARestartDoesNotReadABrokenCarFileAgain) {
    std::ofstream(car_file, std::ios::app) << "\nbody.drag_area = ";
    wait(0.5);
    shell.restart();
    ASSERT_NE(shell.drive(), nullptr);
    EXPECT_FALSE(shell.drive()->document().file_error().empty());
}

TEST_F(InTheWindow, ClosingItEndsADriveWithNoTuning) {
    close_window();
    EXPECT_TRUE(shell.over());
}

TEST_F(InTheWindow, ClosingItAsksAboutTuningAndCanSaveIt) {
    tune_mass(drive, 1234);
    close_window();
    EXPECT_FALSE(shell.over());
    tap(SDL_SCANCODE_ESCAPE);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(shell.over()) << "Escape has cancelled the question";

    close_window();
    tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(shell.over());
    EXPECT_EQ(read_car_file(car_file).body.mass, 1234);
}

TEST_F(InTheWindow, TuningThatCannotBeSavedKeepsItOpenUntilItIsDropped) {
    tune_mass(drive, 1234);
    tap(SDL_SCANCODE_V);
    scratch.write("mine.toml", "half an edit");
    close_window();
    tap(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(shell.over());
    tap(SDL_SCANCODE_DOWN);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(shell.over());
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
            EXPECT_EQ(drive.stage().notice().text, "Gamepad connected");
            gamepad.move(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
            gamepad.move(SDL_CONTROLLER_AXIS_LEFTX, 0.15f);
            wait(2);
            EXPECT_GT(drive.car().speed, 8);
            EXPECT_EQ(drive.car().steer, 0);

            gamepad.move(SDL_CONTROLLER_AXIS_LEFTX, 1);
            wait(0.4f);
            EXPECT_LT(drive.car().angular_velocity.y, -0.3);
            gamepad.press(SDL_CONTROLLER_BUTTON_A);
            gamepad.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
            wait(0.1f);
            EXPECT_EQ(drive.car().handbrake, 1);
            EXPECT_EQ(drive.car().gearbox_mode, plugging == 0 ? GearboxMode::manual : GearboxMode::automatic);
        }
        wait(0.1f);
        EXPECT_EQ(drive.stage().notice().text, "Gamepad disconnected");
        EXPECT_EQ(drive.car().throttle, 0);
        EXPECT_EQ(drive.car().steer, 0);
        EXPECT_EQ(drive.car().handbrake, 0);
    }
}

TEST_F(InTheWindow, TheInstrumentsAndTheHelpAreDrawn) {
    drive.set_paused(true);
    const Picture with_instruments = shell.picture();
    tap(SDL_SCANCODE_I);
    const Picture bare = shell.picture();
    for (const bool right : {false, true}) {
        EXPECT_GT(changed_share(bare, with_instruments, right), 0.05);
        EXPECT_LT(changed_share(bare, with_instruments, right), 0.3);
    }
    tap(SDL_SCANCODE_H);
    EXPECT_GT(changed_share(bare, shell.picture(), false), 0.5);
}

}  // namespace
}  // namespace chicane::app
