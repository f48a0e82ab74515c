#pragma once

#include <ostream>

#include "chicane/snapshot.hpp"

namespace chicane {

/// A car's angles in degrees: heading positive left, pitch nose up, roll left side up.
struct Attitude {
    float heading_deg, pitch_deg, roll_deg;
};

Attitude attitude_of(const Quat& rotation);

/// CSV whose numbers read back exactly; docs/scenarios.md lists the columns.
void write_telemetry_header(std::ostream& out, int wheel_count);
void write_telemetry_row(std::ostream& out, double time, const CarSnapshot& car);

}  // namespace chicane
