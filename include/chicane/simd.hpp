#pragma once

#include <string_view>

namespace chicane {

/// The SIMD paths of the step. Their results are bit-identical.
enum class Simd { scalar, sse2, avx2, avx512, neon };

/// Whether this build and this processor can run a path.
[[nodiscard]] bool is_available(Simd path);

/// The widest path that is available.
[[nodiscard]] Simd best_simd();

[[nodiscard]] std::string_view name_of(Simd path);

}  // namespace chicane
