#include "vehicle/fleet.hpp"

#include <algorithm>
#include <cmath>

#include "math/vector.hpp"

namespace chicane::detail {

void Fleet::StoredBlock::set_gravity(int lane, const GravityOf<float>& value) {
    if (!gravity) {
        if (value.share == 1) return;
        gravity = std::make_unique<Rows<GravityOf>>();
        for (int each = 0; each < block_size; ++each) gravity->set(each, {});
    }
    gravity->set(lane, value);
}

void Fleet::StoredBlock::copy_car_to(int lane, StoredBlock& target, int target_lane) {
    const CarRef from = at(lane), to = target.at(target_lane);
    const auto copy = [&](const auto& source, auto& rows) {
        rows.state.set(to.lane, source.state.get(from.lane));
        rows.input.set(to.lane, source.input.get(from.lane));
        rows.output.set(to.lane, source.output.get(from.lane));
    };
    to.set_position(from.position());
    copy(from.rows, to.rows);
    for (int i = 0; i < from.model.wheel_count; ++i) copy(from.wheels[i], to.wheels[i]);
    target.set_gravity(target_lane, gravity_of(lane));
    target.notes[target_lane] = notes[lane];
}

void Fleet::StoredBlock::clear_car(int lane) {
    const CarRef car = at(lane);
    const auto clear = [&](auto& rows) {
        rows.state.set(car.lane, {});
        rows.input.set(car.lane, {});
        rows.output.set(car.lane, {});
    };
    car.set_position({});
    clear(car.rows);
    for (int i = 0; i < car.model.wheel_count; ++i) clear(car.wheels[i]);
    set_gravity(lane, {});
    notes[lane] = {};
}

// Narrower lanes cost less where they hold all the cars, and give the same bits.
Fleet::Fleet() {
    kernels_.fill(&kernel_for(simd_));
    if (simd_ == Simd::avx512 && is_available(Simd::avx2))
        std::fill_n(kernels_.begin(), block_size / 2, &kernel_for(Simd::avx2));
    kernels_[0] = &kernel_for(Simd::scalar);
}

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
    leave(slot);
    slots_[car.index] = {.generation = slot.generation + 1};
}

void Fleet::change_model(CarId car, const CarModel& model) {
    const Slot old = checked(car);
    if (old.block->model == &model.baked_->parameters) return;
    join(car.index, model);
    old.block->copy_car_to(old.lane, *slots_[car.index].block, slots_[car.index].lane);
    leave(old);
}

const CarModel& Fleet::model(CarId car) const {
    return groups_.at(checked(car).block->model).model;
}

Vec3 Fleet::gravity(CarId car) const {
    const Slot& slot = checked(car);
    const GravityOf<float> each = slot.block->gravity_of(slot.lane);
    return each.share == 1 ? gravity_ : each.own + gravity_ * each.share;
}

void Fleet::set_own_gravity(CarId car, const std::optional<Vec3>& gravity) {
    const Slot& slot = checked(car);
    if (!gravity && !notes(car).has_own_gravity) return;
    slot.block->set_gravity(slot.lane, gravity ? GravityOf<float>{*gravity, 0} : GravityOf<float>{});
    notes(car).has_own_gravity = gravity.has_value();
}

std::optional<Vec3> Fleet::own_gravity(CarId car) const {
    const Slot& slot = checked(car);
    return notes(car).has_own_gravity ? std::optional(slot.block->gravity_of(slot.lane).own) : std::nullopt;
}

void Fleet::set_gravity_share(CarId car, float share) {
    const Slot& slot = checked(car);
    if (!notes(car).has_own_gravity) slot.block->set_gravity(slot.lane, {{}, share});
}

void Fleet::shift_origin(const Point& offset) {
    origin_ += offset;
    for_each_car([&](CarId id) {
        const CarRef car = find(id);
        car.set_position(car.position() - offset);
    });
}

void Fleet::set_simd(Simd path) {
    if (!is_available(path)) throw Error("this processor has no " + std::string(name_of(path)));
    simd_ = path;
    kernels_.fill(&kernel_for(path));
}

void Fleet::refuse_stale_handle() {
    throw Error("the car has been removed, or was never added to this host");
}

int Fleet::substeps_for(const Parameters& model, float dt) {
    // The slack keeps 1/60 s, which a float rounds up, at two sub-steps.
    return std::max(1, static_cast<int>(std::ceil(dt * model.substep_rate - 1e-3f)));
}

void Fleet::join(std::uint32_t index, const CarModel& model) {
    const Parameters* parameters = &model.baked_->parameters;
    Group& group = groups_.try_emplace(parameters, Group{model}).first->second;
    if (group.last == nullptr || group.last->count == block_size) {
        auto block = std::make_unique<StoredBlock>();
        block->model = parameters;
        block->wheels.resize(parameters->wheel_count);
        block->place = static_cast<std::uint32_t>(blocks_.size());
        block->earlier = group.last;
        for (int lane = 0; lane < block_size; ++lane) block->clear_car(lane);
        group.last = blocks_.emplace_back(std::move(block)).get();
    }
    const int lane = group.last->count++;
    group.last->owners[lane] = index;
    group.last->clear_car(lane);
    slots_[index].block = group.last;
    slots_[index].lane = static_cast<std::uint8_t>(lane);
}

// The model's last car fills the hole, so its other blocks stay full.
void Fleet::leave(const Slot& slot) {
    const auto group = groups_.find(slot.block->model);
    StoredBlock& last = *group->second.last;
    const int last_lane = --last.count;
    if (slot.block != &last || slot.lane != last_lane) {
        last.copy_car_to(last_lane, *slot.block, slot.lane);
        Slot& moved = slots_[slot.block->owners[slot.lane] = last.owners[last_lane]];
        moved.block = slot.block;
        moved.lane = slot.lane;
    }
    if (last.count > 0) return last.clear_car(last_lane);

    group->second.last = last.earlier;
    if (last.earlier == nullptr) groups_.erase(group);
    const std::uint32_t place = last.place;
    blocks_.back()->place = place;
    std::swap(blocks_[place], blocks_.back());
    blocks_.pop_back();
}

}  // namespace chicane::detail
