#include "vehicle/terrain.hpp"

#include <algorithm>

#include "chicane/error.hpp"
#include "chicane/vector_math.hpp"
#include "vehicle/checks.hpp"
#include "vehicle/overloaded.hpp"

namespace chicane {

Surface Ground::surface_at(double x, double z) const {
    const auto top = std::find_if(patches.rbegin(), patches.rend(), [&](const Patch& patch) {
        return x >= patch.min_x && x <= patch.max_x && z >= patch.min_z && z <= patch.max_z;
    });
    return top != patches.rend() ? top->surface : surface;
}

namespace detail {

namespace {

/// The kernel counts cells in floats.
constexpr std::size_t most_samples_a_side = 1 << 22;

void check_shape(Plane& plane) {
    if (!is_within(plane.point, farthest_position) || !is_within(plane.normal, 1e6f) ||
        !(plane.normal.y > 1e-6f)) {
        throw Error("the ground plane needs a finite point and a normal that points upward");
    }
    plane.normal = normalized(plane.normal);
}

void check_shape(const Heightfield& field) {
    const auto columns = static_cast<std::size_t>(field.columns);
    if (field.columns < 2 || field.heights.size() < 2 * columns || field.heights.size() % columns != 0) {
        throw Error("a heightfield needs at least 2 columns and 2 rows of heights, and whole rows");
    }
    if (columns > most_samples_a_side || field.heights.size() / columns > most_samples_a_side) {
        throw Error("a heightfield has at most " + std::to_string(most_samples_a_side) + " columns and rows");
    }
    const bool spaced = field.spacing >= 1e-3f && field.spacing <= 1e6f;
    if (!is_within(field.origin, farthest_position) || !spaced) {
        throw Error("a heightfield needs a finite origin and a spacing from 1 mm to 1000 km");
    }
    if (!std::ranges::all_of(field.heights, [](float height) { return std::abs(height) <= 1e6f; })) {
        throw Error("a heightfield's heights must be finite and within 1000 km");
    }
}

Contact touch(const Plane& plane, const Point& at) {
    const double drop = dot(at - plane.point, convert<double>(plane.normal)) / plane.normal.y;
    return {{at.x, at.y - drop, at.z}, plane.normal};
}

/// Where a coordinate falls along one axis of the grid.
struct Cell {
    std::size_t index;
    float fraction;
    float inverse_spacing;  ///< 0 beyond the edge, where the ground is level along this axis.
};

Cell cell_of(double offset, float spacing, std::size_t samples) {
    const double place = offset / spacing, last = static_cast<double>(samples - 1);
    const double inside = place > 0 ? std::min(place, last) : 0;
    const std::size_t index = std::min(static_cast<std::size_t>(inside), samples - 2);
    return {index, static_cast<float>(inside - static_cast<double>(index)),
            inside == place ? 1 / spacing : 0};
}

// The triangles are those of the kernel's HillFinder.
Contact touch(const Heightfield& field, const Point& at) {
    const auto columns = static_cast<std::size_t>(field.columns);
    const Cell x = cell_of(at.x - field.origin.x, field.spacing, columns);
    const Cell z = cell_of(at.z - field.origin.z, field.spacing, field.heights.size() / columns);
    const float* near = &field.heights[z.index * columns + x.index];
    const float* far = near + columns;
    const bool x_first = x.fraction > z.fraction;
    const float rise_x = x_first ? near[1] - near[0] : far[1] - far[0];
    const float rise_z = x_first ? far[1] - near[1] : far[0] - near[0];
    const double height = field.origin.y + near[0] + (rise_x * x.fraction + rise_z * z.fraction);
    return {{at.x, height, at.z},
            normalized(Vec3{-rise_x * x.inverse_spacing, 1, -rise_z * z.inverse_spacing})};
}

}  // namespace

Ground checked(Ground ground) {
    std::visit([](auto& shape) { check_shape(shape); }, ground.shape);
    ground.surface = cleaned(ground.surface);
    for (Patch& patch : ground.patches) patch.surface = cleaned(patch.surface);
    return ground;
}

void move(Ground& ground, const Point& by) {
    std::visit(
        Overloaded{[&](Plane& plane) { plane.point += by; }, [&](Heightfield& field) { field.origin += by; }},
        ground.shape);
    for (Patch& patch : ground.patches)
        patch = {patch.min_x + by.x, patch.min_z + by.z, patch.max_x + by.x, patch.max_z + by.z,
                 patch.surface};
}

Contact contact_at(const Ground& ground, const Point& point) {
    Contact contact = std::visit([&](const auto& shape) { return touch(shape, point); }, ground.shape);
    contact.surface = ground.surface_at(point.x, point.z);
    return contact;
}

GroundView view_of(const Ground& ground) {
    GroundView view{.plane = std::get_if<Plane>(&ground.shape),
                    .surface = ground.surface,
                    .patched = ground.patches.empty() ? nullptr : &ground};
    if (const auto* field = std::get_if<Heightfield>(&ground.shape)) {
        view.hills = {field->heights.data(), field->origin, 1.0 / field->spacing, field->columns,
                      static_cast<int>(field->heights.size() / field->columns)};
    }
    return view;
}

}  // namespace detail

}  // namespace chicane
