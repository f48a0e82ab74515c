#pragma once

#include <cstdint>
#include <memory>
#include <tuple>

#include "vehicle/block.hpp"

// Optional features: numbers that only some cars have. A block gets a feature's rows when one of its cars
// first needs them, and is stepped by the full kernel from then on. A feature that is listed here is moved
// with its car, and saved and hashed wherever it differs from its defaults. docs/contributing.md says how to
// add one.

namespace chicane::detail {

/// What a feature has unless it says otherwise. It also needs `Of<T>`, which is made of T alone.
struct Feature {
    static constexpr std::uint8_t chunk_tag = 0;  ///< In saved bytes. With 0 it is not saved.
    static constexpr float largest_value = 1e30f;

    /// Whether the kernel writes it for every car of a model.
    static bool is_state_of(const Parameters& /*model*/) { return false; }
};

struct OwnGravity : Feature {
    static constexpr std::uint8_t chunk_tag = 1;
    static constexpr float largest_value = 1000;

    template <class T>
    struct Of {
        Vector3<T> value;
        T is_set{};
    };
};

/// Scales the host's gravity. It is a copy of what the engine's body has, so the engine saves it.
struct GravityFactor : Feature {
    template <class T>
    struct Of {
        T factor = T(1.0f);
    };
};

struct AssistMemory : Feature {
    static constexpr std::uint8_t chunk_tag = 3;
    static bool is_state_of(const Parameters& model) {
        return model.callbacks != nullptr && model.callbacks->assist;
    }

    template <class T>
    struct Of {
        std::array<T, 4> values{};
    };
};

template <template <class...> class List>
using AllFeatures = List<OwnGravity, GravityFactor, AssistMemory>;

/// Calls `act(feature)` with an empty object of each feature's type.
template <class Action>
void for_each_feature(const Action& act) {
    std::apply([&](auto... feature) { (act(feature), ...); }, AllFeatures<std::tuple>{});
}

/// A feature's numbers for one car.
template <class F>
using ValueOf = typename F::template Of<float>;

template <class F>
using WordsOf = std::array<std::uint32_t, sizeof(ValueOf<F>) / sizeof(float)>;

template <class F>
bool is_default(const ValueOf<F>& value) {
    return std::bit_cast<WordsOf<F>>(value) == std::bit_cast<WordsOf<F>>(ValueOf<F>{});
}

/// The feature rows of one block.
class FeatureRows {
public:
    [[nodiscard]] bool any() const { return any_; }

    /// Null while every car has had the defaults.
    template <class F>
    [[nodiscard]] Rows<F::template Of>* find() const {
        return std::get<Owner<F>>(rows_).get();
    }

    template <class F>
    void allocate() {
        if (find<F>() != nullptr) return;
        std::get<Owner<F>>(rows_) = std::make_unique<Rows<F::template Of>>();
        for (int lane = 0; lane < block_size; ++lane) find<F>()->set(lane, {});
        any_ = true;
    }

    template <class F>
    [[nodiscard]] ValueOf<F> get(int lane) const {
        return find<F>() != nullptr ? find<F>()->get(lane) : ValueOf<F>{};
    }

    template <class F>
    void set(int lane, const ValueOf<F>& value) {
        if (find<F>() == nullptr && is_default<F>(value)) return;
        allocate<F>();
        find<F>()->set(lane, value);
    }

private:
    template <class F>
    using Owner = std::unique_ptr<Rows<F::template Of>>;

    template <class... F>
    using Owners = std::tuple<Owner<F>...>;

    AllFeatures<Owners> rows_;
    bool any_ = false;
};

}  // namespace chicane::detail
