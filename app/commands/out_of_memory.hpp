#pragma once

namespace chicane::app {

inline constexpr const char* out_of_memory = "out of memory; close other programs, or ask for less at once";

/// Jolt does not check its allocations, and cannot be unwound. This sets it up so that one that fails calls
/// `end`, which must not return.
void start_jolt(void (*end)());

}  // namespace chicane::app
