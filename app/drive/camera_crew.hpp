#pragma once

#include "chicane/model.hpp"
#include "drive/options.hpp"

namespace chicane::app {

/// The four cameras, set up for the size of one car. One of them is live.
class CameraCrew {
public:
    CameraCrew(const CarModel& model, CameraKind live, const OrbitCameraSettings& orbit);

    [[nodiscard]] CameraKind live() const { return live_; }
    void cut_to(CameraKind kind);

    void zoom(float notches);
    void turn(float bearing, float elevation);

    CameraView update(const CarSnapshot& car, float dt, const CameraCast& cast);

private:
    CameraKind live_;
    ChaseCamera chase_;
    BonnetCamera bonnet_;
    OrbitCamera orbit_;
    TracksideCamera trackside_;
};

}  // namespace chicane::app
