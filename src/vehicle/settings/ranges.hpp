#pragma once

#include <array>
#include <string>

#include "vehicle/settings/field.hpp"

namespace chicane::detail {

/// A number as a message shows it.
std::string shown(double value);

/// Throws a SettingError for `key` unless min <= value <= max.
void require_within(std::string_view key, double value, double min, double max);

/// Throws SettingError for the first value that is outside its declared range.
class RangeCheck final : public FieldVisitor {
public:
    void field(const Field& field) override;
    void enter(std::string_view key, int index) override { path_.at(depth_++) = {key, index}; }
    void leave() override { --depth_; }
    int count(std::string_view key, int present, int most) override;

private:
    struct Step {
        std::string_view key;
        int index = -1;
    };

    void check(const Field& field, double value) const;
    void check_count(std::string_view key, std::size_t count, int most) const;
    [[noreturn]] void refuse(std::string_view key, const std::string& problem) const;

    std::array<Step, 4> path_;
    std::size_t depth_ = 0;
};

}  // namespace chicane::detail
