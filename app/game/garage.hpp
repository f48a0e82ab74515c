#pragma once

#include <vector>

#include "chicane/model.hpp"
#include "game/options.hpp"

namespace chicane::app {

/// The cars that the player can change between: the one asked for, and the built-in ones.
class Garage {
public:
    /// Throws Error for an unknown name or a bad file.
    explicit Garage(const std::string& first_car);

    void next() { chosen_ = (chosen_ + 1) % cars_.size(); }
    [[nodiscard]] CarModel model(Assists assists) const;

private:
    std::vector<CarSettings> cars_;
    std::size_t chosen_ = 0;
};

}  // namespace chicane::app
