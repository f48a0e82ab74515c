#pragma once

#include <filesystem>

#include "models/model_file.hpp"
#include "models/own_car.hpp"

namespace chicane::app {

/// A wheel from a file of its own.
class WheelModel {
public:
    /// Throws Error, also for a file that holds no one wheel.
    explicit WheelModel(const std::filesystem::path& path);

    /// Its own radius, if that suits a car of this length; else one that does.
    [[nodiscard]] float radius_for(float car_length) const;

    /// With its face to the outside of the car.
    [[nodiscard]] OwnCar::Wheel at(const Vec3& hub, float radius) const;

    /// Gives a body a plain wheel of this one's size at each empty node that is named as a wheel.
    void stand_in_at_markers(ModelFile& body) const;

private:
    ModelFile model_;  ///< A left wheel of radius 1, about the origin.
    float radius_ = 0;
    float width_in_radii_ = 0;
};

}  // namespace chicane::app
