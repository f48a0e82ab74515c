#include "chicane/model.hpp"

#include "math/vector.hpp"
#include "vehicle/bake.hpp"
#include "vehicle/checks.hpp"

namespace chicane {

CarModel::CarModel() : CarModel(CarSettings{}) {}

CarModel::CarModel(const CarSettings& settings)
    : baked_(std::make_shared<const detail::BakedModel>(settings)) {}

const CarSettings& CarModel::settings() const {
    return baked_->settings;
}

int CarModel::wheel_count() const {
    return baked_->layout.count();
}

const CornerSettings& CarModel::corner(int wheel) const {
    detail::check_wheel(wheel, wheel_count());
    return *baked_->layout[wheel].corner;
}

Vec3 CarModel::hub(int wheel) const {
    const float radius = *corner(wheel).wheel.radius;
    return baked_->layout[wheel].ground + Vec3{0, radius, 0};
}

Vec3 CarModel::box_center() const {
    const BodySettings& body = settings().body;
    return {0, *body.ground_clearance + body.size->y / 2, 0};
}

}  // namespace chicane
