#include "app/screens/at_the_game.hpp"

// A virtual joystick has no force feedback, so these take the place of SDL's functions and note the force.
namespace {
int force_level = 0;
}

extern "C" {
SDL_Haptic* SDL_HapticOpenFromJoystick(SDL_Joystick* joystick) {
    return reinterpret_cast<SDL_Haptic*>(joystick);
}
void SDL_HapticClose(SDL_Haptic* /*haptic*/) {}
int SDL_HapticSetAutocenter(SDL_Haptic* /*haptic*/, int /*autocenter*/) {
    return 0;
}
int SDL_HapticNewEffect(SDL_Haptic* /*haptic*/, SDL_HapticEffect* /*effect*/) {
    return 0;
}
int SDL_HapticRunEffect(SDL_Haptic* /*haptic*/, int /*effect*/, Uint32 /*iterations*/) {
    return 0;
}
int SDL_HapticUpdateEffect(SDL_Haptic* /*haptic*/, int /*effect*/, SDL_HapticEffect* data) {
    force_level = data->constant.level;
    return 0;
}
}

namespace chicane::app {
namespace {

class VirtualDevice {
public:
    VirtualDevice(SDL_JoystickType type, const char* name) {
        const SDL_VirtualJoystickDesc description{
            .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            .type = static_cast<Uint16>(type),
            .naxes = SDL_CONTROLLER_AXIS_MAX,
            .nbuttons = 15,
            .nhats = static_cast<Uint16>(type == SDL_JOYSTICK_TYPE_WHEEL ? 1 : 0),
            .name = name,
            .userdata = this,
            .Rumble = [](void* self, Uint16 heavy, Uint16 light) {
                static_cast<VirtualDevice*>(self)->rumble = std::max(heavy, light);
                return 1;  // sdl2-compat hands this to SDL 3, where it means success.
            }};
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        EXPECT_NE(joystick_, nullptr) << SDL_GetError();
        if (type != SDL_JOYSTICK_TYPE_GAMECONTROLLER) return;
        for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
            move(trigger, -1);
    }
    VirtualDevice(const VirtualDevice&) = delete;
    VirtualDevice& operator=(const VirtualDevice&) = delete;

    ~VirtualDevice() {
        const SDL_JoystickID id = SDL_JoystickInstanceID(joystick_);
        for (int device = SDL_NumJoysticks(); device-- > 0;)
            if (SDL_JoystickGetDeviceInstanceID(device) == id) SDL_JoystickDetachVirtual(device);
        SDL_JoystickClose(joystick_);
    }

    void move(int axis, float travel) const {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
    }
    void press(int button, bool down) const { SDL_JoystickSetVirtualButton(joystick_, button, down ? 1 : 0); }
    void tilt(int direction) const { SDL_JoystickSetVirtualHat(joystick_, 0, direction); }

    int rumble = 0;

private:
    SDL_Joystick* joystick_;
};

struct WithDevices : AtTheGame {
    using AtTheGame::tap;

    void tap(const VirtualDevice& device, int button) {
        for (const bool down : {true, false}) {
            device.press(button, down);
            wait();
        }
    }

    void open_controls() {
        choose("Settings");
        choose("Controls");
    }

    void listen_for(const std::string& action, Slot slot) {
        go_to(action);
        tap(SDL_SCANCODE_LEFT, slot_count);
        tap(SDL_SCANCODE_RIGHT, static_cast<int>(slot));
        tap(SDL_SCANCODE_RETURN);
        ASSERT_TRUE(shell->console().devices.listening());
    }
};

TEST_F(WithDevices, AKeyIsReboundTakenFromItsOldActionAndRemembered) {
    launch();
    open_controls();
    listen_for("Accelerate", Slot::key);
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(title(), "Controls");
    EXPECT_EQ(row().cells[0], "W");
    listen_for("Accelerate", Slot::key);
    tap(SDL_SCANCODE_SPACE);
    EXPECT_EQ(row().cells[0], "Space");
    EXPECT_FALSE(shell->console().devices.listening());

    launch();
    start_on_the_ring("Free drive");
    key(SDL_SCANCODE_W, true);
    wait(0.5f);
    EXPECT_EQ(car().throttle, 0);
    key(SDL_SCANCODE_SPACE, true);
    wait(0.5f);
    EXPECT_EQ(car().throttle, 1);
    EXPECT_EQ(car().handbrake, 0);
}

TEST_F(WithDevices, APadWorksTheMenusIsReboundAndRumblesInACrash) {
    launch();
    VirtualDevice pad(SDL_JOYSTICK_TYPE_GAMECONTROLLER, "Pad");
    wait(0.1f);
    tap(pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    pad.move(SDL_CONTROLLER_AXIS_LEFTY, -1);
    wait(0.1f);
    pad.move(SDL_CONTROLLER_AXIS_LEFTY, 0);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    tap(pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_EQ(title(), "Controls");
    listen_for("Accelerate", Slot::pad);
    tap(pad, SDL_CONTROLLER_BUTTON_B);
    EXPECT_EQ(row().cells[2], "B");
    tap(pad, SDL_CONTROLLER_BUTTON_B);
    tap(pad, SDL_CONTROLLER_BUTTON_B);

    start_on_the_ring("Free drive");
    wait(1);
    EXPECT_EQ(pad.rumble, 0);
    pad.press(SDL_CONTROLLER_BUTTON_B, true);
    int strongest = 0;
    for (int frame = 0; frame < 240 && strongest < 40000; ++frame) {
        wait();
        strongest = std::max(strongest, pad.rumble);
    }
    EXPECT_NEAR(strongest, 0.7 * 65535, 6000) << "straight on, into the barrier, at the default strength";
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(title(), "Paused");
    EXPECT_EQ(pad.rumble, 0);
    tap(pad, SDL_CONTROLLER_BUTTON_START);
    EXPECT_EQ(title(), "");
}

TEST_F(WithDevices, AWheelWithSeparatePedalsSteersEvenlyAndPushesBack) {
    launch();
    std::optional<VirtualDevice> wheel(std::in_place, SDL_JOYSTICK_TYPE_WHEEL, "Wheel");
    const VirtualDevice pedals(SDL_JOYSTICK_TYPE_UNKNOWN, "Pedals");
    pedals.move(0, 1);  // As most pedals rest, and on the axis that steers a wheel.
    wait(0.1f);
    wheel->tilt(SDL_HAT_DOWN);
    wait(0.1f);
    wheel->tilt(SDL_HAT_CENTERED);
    EXPECT_EQ(row().label, "Time trial");

    open_controls();
    listen_for("Accelerate", Slot::wheel);
    for (const float travel : {0.3f, 1.0f}) {
        pedals.move(0, travel);
        wait();
    }
    listen_for("Shift up", Slot::wheel);
    tap(*wheel, 5);
    EXPECT_EQ(row().cells[3], "Button 6");
    tap(SDL_SCANCODE_ESCAPE, 2);

    start_on_the_ring("Free drive");
    EXPECT_EQ(car().throttle, 0);
    pedals.move(0, -1);
    wait(1.5f);
    EXPECT_EQ(car().throttle, 1);
    EXPECT_EQ(car().steer, 0);
    pedals.move(0, 0.9f);
    for (const float turn : {0.02f, 0.1f, -0.1f}) {
        wheel->move(0, turn);
        wait(0.4f);
        EXPECT_NEAR(car().steer, 2 * turn, 0.001) << "no dead zone, and full lock at half the turn";
        EXPECT_GT(force_level * turn, 0) << "a positive force turns the wheel left, toward its middle";
    }
    const int held = force_level;
    wheel->move(0, -0.11f);
    wait();
    EXPECT_LT(force_level, held - 1000) << "it resists being turned";
    wheel->move(0, -0.1f);
    wait();
    EXPECT_GT(force_level, 0) << "on the way back too, though the tyres pull that way";
    tap(SDL_SCANCODE_C);
    EXPECT_NEAR(car().steer, -0.2, 0.001) << "a key for something else does not take the steering";
    tap(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(force_level, 0);
    tap(SDL_SCANCODE_ESCAPE);
    wheel.reset();
    wait(0.2f);
    EXPECT_EQ(car().steer, 0);
}

}  // namespace
}  // namespace chicane::app
