#include "level/proving_ground_plan.hpp"

#include <array>

namespace chicane::app::plan {

Roads lay_out_roads() {
    constexpr auto straight = std::to_array<Bend>({{0, -110}, {0, 1640}});
    // clang-format off
    constexpr auto loop = std::to_array<Bend>({
        {0, 260}, {0, 380, 62}, {-150, 380, 70}, {-235, 480, 55}, {-410, 450, 62}, {-385, 270, 75},
        {-440, 150, 70}, {-335, 45, 55}, {-385, -125, 48}, {-215, -150, 60}, {-150, -105, 42},
        {-95, -165, 36}, {0, -165, 52}, {0, -90}});
    constexpr auto trail = std::to_array<Bend>({
        {-80, 60}, {-165, 30, 40}, {-215, -50, 30}, {-295, -20, 30}, {-255, 85, 45}, {-335, 175, 40},
        {-285, 340, 34}, {-190, 285, 45}, {-185, 150, 45}, {-80, 110}});
    // clang-format on
    const float left = bounds.x + bounds.width / 2, right = left - bounds.width, radius = bounds.radius;
    const float far = bounds.z + bounds.length / 2, near = far - bounds.length;
    const auto fence = std::to_array<Bend>({{right, bounds.z},
                                            {right, far, radius},
                                            {left, far, radius},
                                            {left, near, radius},
                                            {right, near, radius},
                                            {right, bounds.z}});
    return {road_through(straight, straight_width), road_through(loop, 12), road_through(trail, 9),
            road_through(fence, 0)};
}

}  // namespace chicane::app::plan
