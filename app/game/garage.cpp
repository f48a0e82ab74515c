#include "game/garage.hpp"

#include "chicane/car_file.hpp"

namespace chicane::app {

Garage::Garage(const std::string& first_car) {
    const CarSettings first = load_car(first_car);
    for (const std::string& name : builtin_car_names()) cars_.push_back(load_car(name));

    // A user's variant of a built-in car takes its place, so that no name comes round twice.
    while (chosen_ < cars_.size() && cars_[chosen_].name != first.name) ++chosen_;
    if (chosen_ == cars_.size()) cars_.emplace_back();
    cars_[chosen_] = first;
}

CarModel Garage::model(Assists assists) const {
    CarSettings car = cars_[chosen_];
    if (assists != Assists::car) car.assists.traction_control = car.assists.stability_control = 0;
    if (assists == Assists::none) car.assists = {.preset = AssistPreset::simulation};
    return CarModel(car);
}

}  // namespace chicane::app
