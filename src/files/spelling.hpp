#pragma once

#include <span>
#include <string>
#include <string_view>

namespace chicane::detail {

/// Lower case, with spaces and hyphens as underscores: "Limited-Slip" is "limited_slip".
std::string canonical(std::string_view word);

/// The fewest letters to add, drop, change or swap that turn one word into the other.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// The choice that a word was most likely meant to be. There must be at least one.
std::string_view nearest(std::string_view word, std::span<const std::string_view> choices);

/// "a, b or c"
std::string listed(std::span<const std::string_view> words);

/// Text from a file, made fit for one line of a terminal or of a comment. What is not UTF-8 becomes "?".
std::string printable(std::string_view text, std::size_t longest = 200);

}  // namespace chicane::detail
