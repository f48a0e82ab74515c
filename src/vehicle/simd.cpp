#include "chicane/simd.hpp"

#include <xsimd/config/xsimd_cpuid.hpp>

#include <array>

#include "vehicle/kernel/kernel.hpp"

namespace chicane {

namespace detail {

// clang-format off
namespace scalar { extern const Kernel kernel; }
namespace sse2 { extern const Kernel kernel; }
namespace avx2 { extern const Kernel kernel; }
namespace avx512 { extern const Kernel kernel; }
namespace neon { extern const Kernel kernel; }
// clang-format on

static const Kernel* find_kernel(Simd path) {
    [[maybe_unused]] const auto processor = xsimd::available_architectures();
#ifdef CHICANE_X86_PATHS
    if (path == Simd::sse2) return &sse2::kernel;
    if (path == Simd::avx2 && processor.avx2) return &avx2::kernel;
    if (path == Simd::avx512 && processor.avx512f) return &avx512::kernel;
#endif
#ifdef CHICANE_ARM_PATHS
    if (path == Simd::neon) return &neon::kernel;
#endif
    return path == Simd::scalar ? &scalar::kernel : nullptr;
}

const Kernel& kernel_for(Simd path) {
    return *find_kernel(path);
}

}  // namespace detail

bool is_available(Simd path) {
    return detail::find_kernel(path) != nullptr;
}

Simd best_simd() {
    for (const Simd path : {Simd::avx512, Simd::avx2, Simd::sse2, Simd::neon}) {
        if (is_available(path)) return path;
    }
    return Simd::scalar;
}

std::string_view name_of(Simd path) {
    constexpr std::array<std::string_view, 5> names{"scalar", "sse2", "avx2", "avx512", "neon"};
    return names.at(static_cast<std::size_t>(path));
}

}  // namespace chicane
