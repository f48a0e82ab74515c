#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

// The columns of a circuit file, and the ways that people name them.

namespace chicane::detail {

/// The first six are the columns of a file with no header.
enum Column {
    east,
    north,
    right_width,
    left_width,
    height,
    banking_deg,
    banking_rad,
    whole_width,
    longitude,
    latitude,
    gps_height,
    left_east,
    left_north,
    left_longitude,
    left_latitude,
    left_height,
    right_east,
    right_north,
    right_longitude,
    right_latitude,
    right_height,
    column_count
};

inline constexpr std::array<std::string_view, column_count> column_names{
    "x_m",      "y_m",    "w_tr_right_m", "w_tr_left_m", "z_m",       "banking_deg", "banking_rad",
    "width_m",  "lon",    "lat",          "alt",         "left_x",    "left_y",      "left_lon",
    "left_lat", "left_z", "right_x",      "right_y",     "right_lon", "right_lat",   "right_z"};

/// "# X (m)" is "xm".
std::string letters_of(std::string_view name);

/// An inner edge counts as the left one, and an outer edge as the right one.
std::optional<Column> column_named(std::string_view name);

/// The column that an unknown name was likely meant to be: with a letter wrong, or in another unit.
std::optional<Column> column_resembling(std::string_view name);

}  // namespace chicane::detail
