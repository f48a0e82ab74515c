#pragma once

#include "art/car/design.hpp"
#include "chicane/model.hpp"

namespace chicane::app {

/// A design stretched to a car's size, with a wing over each of its wheels and an arch round it.
[[nodiscard]] Mesh bodywork(const Design& design, const CarModel& model, const Material& paint,
                            Detail detail);

}  // namespace chicane::app
