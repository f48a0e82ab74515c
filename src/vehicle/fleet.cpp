#include "vehicle/fleet.hpp"

#include <algorithm>
#include <cmath>

namespace chicane::detail {

namespace {

void copy_car(const CarRef& from, const CarRef& to) {
    const auto copy = [&](const auto& source, auto& target) {
        target.state.set(to.lane, source.state.get(from.lane));
        target.input.set(to.lane, source.input.get(from.lane));
        target.output.set(to.lane, source.output.get(from.lane));
    };
    to.set_position(from.position());
    copy(from.rows, to.rows);
    for (int i = 0; i < from.model.wheel_count; ++i) copy(from.wheels[i], to.wheels[i]);
}

void clear_car(const CarRef& car) {
    const auto clear = [&](auto& rows) {
        rows.state.set(car.lane, {});
        rows.input.set(car.lane, {});
        rows.output.set(car.lane, {});
    };
    car.set_position({});
    clear(car.rows);
    for (int i = 0; i < car.model.wheel_count; ++i) clear(car.wheels[i]);
}

}  // namespace

CarId Fleet::add(const CarModel& model) {
    if (count() >= max_cars) throw Error("a host holds at most " + std::to_string(max_cars) + " cars");
    if (free_slots_.empty()) {
        free_slots_.push_back(static_cast<std::uint32_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t index = free_slots_.back();
    join(index, model);
    free_slots_.pop_back();
    return {index, slots_[index].generation};
}

void Fleet::remove(CarId car) {
    const Slot slot = checked(car);
    free_slots_.push_back(car.index);
    leave(*slot.group, slot.place);
    slots_[car.index] = {.generation = slot.generation + 1};
}

void Fleet::change_model(CarId car, const CarModel& model) {
    const Slot old = checked(car);
    if (old.group->parameters == &model.baked_->parameters) return;
    join(car.index, model);
    copy_car(old.group->at(old.place), find(car));
    leave(*old.group, old.place);
}

void Fleet::set_simd(Simd path) {
    if (!is_available(path)) throw Error("this processor has no " + std::string(name_of(path)));
    simd_ = path;
    kernel_ = &kernel_for(path);
}

void Fleet::refuse_stale_handle() {
    throw Error("the car has been removed, or was never added to this host");
}

int Fleet::substeps_for(const Parameters& model, float dt) {
    // The slack keeps 1/60 s, which a float rounds up, at three sub-steps.
    return std::max(1, static_cast<int>(std::ceil(dt * model.substep_rate - 1e-3f)));
}

void Fleet::join(std::uint32_t index, const CarModel& model) {
    const Parameters* parameters = &model.baked_->parameters;
    Group& group = groups_.try_emplace(parameters, Group{model, parameters}).first->second;
    const std::size_t place = group.owners.size(), blocks = place / block_size + 1;
    if (blocks > group.cars.size()) {
        group.wheels.resize(blocks * parameters->wheel_count);
        group.cars.resize(blocks);
        for (std::size_t empty = place; empty < place + block_size; ++empty) clear_car(group.at(empty));
    }
    group.owners.push_back(index);
    clear_car(group.at(place));
    slots_[index].group = &group;
    slots_[index].place = static_cast<std::uint32_t>(place);
}

// The group's last car fills the hole, so its blocks stay full.
void Fleet::leave(Group& group, std::uint32_t place) {
    const std::size_t last = group.owners.size() - 1;
    if (last == 0) {
        const Parameters* key = group.parameters;
        groups_.erase(key);
        return;
    }
    if (place != last) {
        copy_car(group.at(last), group.at(place));
        group.owners[place] = group.owners[last];
        slots_[group.owners[place]].place = place;
    }
    clear_car(group.at(last));
    group.owners.pop_back();
}

}  // namespace chicane::detail
