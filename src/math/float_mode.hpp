#pragma once

#include <cstdint>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace chicane::detail {

/// While it lives, this thread rounds to nearest, flushes denormals to zero and traps nothing, whatever the
/// game has set. Denormals would make a car at rest a hundred times slower to step.
class FloatMode {
public:
    FloatMode() : saved_(read()) { write(wanted); }
    ~FloatMode() { write(saved_); }
    FloatMode(const FloatMode&) = delete;
    FloatMode& operator=(const FloatMode&) = delete;

private:
#if defined(__x86_64__) || defined(_M_X64)
    static constexpr std::uint64_t wanted = 0x9fc0;
    static std::uint64_t read() { return _mm_getcsr(); }
    static void write(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
    static constexpr std::uint64_t wanted = 1 << 24;
    static std::uint64_t read() {
        std::uint64_t mode = 0;
        __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
        return mode;
    }
    static void write(std::uint64_t mode) { __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory"); }
#else
    // Other processors keep their mode: the car drives the same, but not always to the last bit.
    static constexpr std::uint64_t wanted = 0;
    static std::uint64_t read() { return 0; }
    static void write(std::uint64_t /*mode*/) {}
#endif

    std::uint64_t saved_;
};

}  // namespace chicane::detail
