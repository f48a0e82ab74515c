#pragma once

#include <cstdint>

namespace chicane {

/// What the ground under a tyre is made of.
struct Surface {
    float grip = 1;          ///< Multiplies the tyre's grip, 0 to 10.
    float rolling_drag = 0;  ///< Added to the tyre's rolling resistance, 0 to 1.
    std::uint32_t id = 0;    ///< Not used by the physics; returned in the ground hit.
};

/// The built-in surfaces. Ids below 16 are reserved; number your own from 16.
namespace surfaces {
inline constexpr Surface asphalt{1, 0, 0};
inline constexpr Surface grass{0.6f, 0.05f, 1};
inline constexpr Surface gravel{0.68f, 0.03f, 2};
inline constexpr Surface snow{0.35f, 0.03f, 3};
inline constexpr Surface ice{0.14f, 0, 4};
}  // namespace surfaces

}  // namespace chicane
