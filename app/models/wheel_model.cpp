#include "models/wheel_model.hpp"

#include <algorithm>

#include "art/shapes.hpp"
#include "chicane/vector_math.hpp"
#include "models/disc.hpp"
#include "models/pieces.hpp"

namespace chicane::app {

namespace {

std::vector<Vec3> points_of(const ModelFile& model) {
    std::vector<Vec3> points;
    for (const Piece& piece : pieces_of(model))
        points.insert(points.end(), piece.points.begin(), piece.points.end());
    return points;
}

/// The turn that lays the axle along X: of the three axes, the one about which the other two are most alike.
Quat turn_to_upright(const std::vector<Vec3>& points) {
    const Bounds bounds = bounds_of(points);
    const Vec3 size = bounds.high - bounds.low;
    const float about_x = std::abs(size.y - size.z), about_y = std::abs(size.x - size.z),
                about_z = std::abs(size.x - size.y);
    if (about_x <= std::min(about_y, about_z)) return {};
    return about_y < about_z ? rotation_about({0, 0, 1}, -pi / 2) : rotation_about({0, 1, 0}, pi / 2);
}

/// A wheel's middle, with its spokes and its cap, lies nearer to its outer side.
bool faces_backward(const Disc& disc, const std::vector<Vec3>& points) {
    float sum = 0, count = 0;
    for (const Vec3& point : points) {
        if (disc.out(point) > 0.6f * disc.radius) continue;
        sum += disc.along(point);
        ++count;
    }
    return sum < -0.05f * disc.width * count;
}

}  // namespace

WheelModel::WheelModel(const std::filesystem::path& path) : model_(read_model_file(path)) {
    if (!round_disc(points_of(model_))) model_.transform(turn_to_upright(points_of(model_)));
    const std::vector<Vec3> points = points_of(model_);
    const std::optional<Disc> round = round_disc(points);
    Disc disc = round.value_or(disc_about({1, 0, 0}, points));
    const Bounds bounds = bounds_of(points);
    const bool as_long_as_high =
        round || std::abs(bounds.high.z - bounds.low.z - 2 * disc.radius) < 0.4f * disc.radius;
    if (!(disc.radius > 0) || disc.width > 2.6f * disc.radius || !as_long_as_high)
        throw Error(path.string() +
                    ": is not shaped like a wheel. look.wheel_model must hold one wheel and nothing else");
    if (disc.axle.x < 0) disc.axle = -disc.axle;

    Quat turn = straightened(disc);
    if (faces_backward(disc, points)) turn = rotation_about({0, 1, 0}, pi) * turn;
    radius_ = disc.radius;
    width_in_radii_ = std::max(disc.width / disc.radius, 0.1f);
    model_.transform(turn, 1 / radius_, rotate(turn, disc.hub) * (-1 / radius_));
}

float WheelModel::radius_for(float car_length) const {
    for (const float unit : {1.0f, 0.01f, 0.001f}) {
        if (radius_ * unit > 0.03f * car_length && radius_ * unit < 0.22f * car_length) return radius_ * unit;
    }
    return 0.075f * car_length;
}

OwnCar::Wheel WheelModel::at(const Vec3& hub, float radius) const {
    ModelFile model = model_;
    model.transform(rotation_about({0, 1, 0}, hub.x < 0 ? pi : 0), radius);
    return {hub, radius, width_in_radii_ * radius, meshes_of(model)};
}

void WheelModel::stand_in_at_markers(ModelFile& body) const {
    const Bounds bounds = bounds_of(pieces_of(body));
    const Vec3 size = bounds.high - bounds.low, axle = size.x > size.z ? Vec3{0, 0, 1} : Vec3{1, 0, 0};
    const float radius = radius_for(std::max(size.x, size.z));
    const Vec3 half_width = axle * (width_in_radii_ * radius / 2);
    for (const ModelFile::Marker& marker : body.markers) {
        if (read_part_name({marker.name}).role != PartName::Role::wheel) continue;
        ModelFile::Part& part = body.parts.emplace_back(ModelFile::Part{{marker.name}});
        part.mesh = rod(marker.position - half_width, marker.position + half_width, radius, {}, 32);
        part.texture_places.resize(part.mesh.vertices.size());
    }
}

}  // namespace chicane::app
