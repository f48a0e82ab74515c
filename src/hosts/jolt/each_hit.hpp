#pragma once

namespace chicane::detail {

/// Hands each of a query's results to a function.
template <class Collector, class Action>
class Each final : public Collector {
public:
    explicit Each(const Action& act) : act_(act) {}
    void AddHit(const typename Collector::ResultType& result) override { act_(result); }

private:
    const Action& act_;
};

template <class Collector, class Action>
Each<Collector, Action> each(const Action& act) {
    return Each<Collector, Action>(act);
}

}  // namespace chicane::detail
