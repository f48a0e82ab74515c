#pragma once

#include <string>

#include "chicane/camera.hpp"

namespace chicane::app {

enum class CameraKind { chase, bonnet, orbit, trackside };
inline constexpr std::array camera_names{"chase", "bonnet", "orbit", "trackside"};

enum class Assists {
    car,       ///< As the car's file has them.
    steering,  ///< No traction or stability control, so the car slides on the throttle.
    none,
};
inline constexpr std::array assists_names{"car", "steering", "none"};

enum class PanelTab { body, axles, tyres, engine, gears, assists, sound, look, test, changes };
inline constexpr std::array panel_tab_names{"body",    "axles", "tyres", "engine", "gears",
                                            "assists", "sound", "look",  "test",   "changes"};

/// The RecordingSetup::world of a drive there.
inline constexpr const char* proving_ground_world = "proving_ground";

inline constexpr int most_in_a_crowd = 20000;

/// How a drive starts, on a level or on a circuit.
struct DriveSetup {
    std::string car = "sports";  ///< A built-in car or a file.
    std::string model;           ///< A model file for that car to take its look and shape from.
    std::string area;            ///< Of a level. Left empty, its first.
    CameraKind camera = CameraKind::chase;
    OrbitCameraSettings orbit{.distance = 7, .aim_height = 0.6f, .field_of_view_deg = 46};
    Assists assists = Assists::car;
    bool manual_gearbox = false;
    bool hud = true;
    bool hint = true;  ///< Of the main keys, until the car is under way.
    bool sound = true;
    bool panel = false;
    PanelTab tab = PanelTab::body;
    int crowd = 0;                             ///< Other cars, for which the level must be their Carousel.
    std::string world = proving_ground_world;  ///< The name of the level in the drive's recording.
    bool scripted = false;                     ///< A script opens no menu: its pause key only stops time.
};

}  // namespace chicane::app
