#pragma once

#include <memory>

#include "chicane/callbacks.hpp"
#include "chicane/error.hpp"
#include "chicane/settings.hpp"

namespace chicane {

namespace detail {
struct BakedModel;
class Fleet;
}  // namespace detail

/// A validated type of car. Immutable and cheap to copy. Cars made from one model, or from its copies, are
/// stepped together with SIMD.
class CarModel {
public:
    /// An ordinary rear-drive car.
    CarModel();

    /// Throws SettingError.
    explicit CarModel(const CarSettings& settings);

    /// Cars with a callback are stepped one at a time.
    CarModel(const CarSettings& settings, CarCallbacks callbacks);
    [[nodiscard]] const CarCallbacks& callbacks() const;

    /// The settings with all defaults filled in.
    [[nodiscard]] const CarSettings& settings() const;

    [[nodiscard]] int wheel_count() const;

    /// The settings of a wheel. Wheels count axle by axle from the front, left then right.
    [[nodiscard]] const CornerSettings& corner(int wheel) const;

    /// A wheel's centre when the car stands at rest, from the car's origin.
    [[nodiscard]] Vec3 hub(int wheel) const;

    /// N on a wheel when the car stands at rest.
    [[nodiscard]] float rest_load(int wheel) const;

    /// The force that a rolling tyre settles to in the step, be it by its curves or by a callback.
    [[nodiscard]] TyreForce tyre_force(const TyreSlip& slip) const;

    /// The centre of the body's collision box, from the car's origin.
    [[nodiscard]] Vec3 box_center() const;

private:
    friend class detail::Fleet;
    std::shared_ptr<const detail::BakedModel> baked_;
};

}  // namespace chicane
