#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "chicane/snapshot.hpp"
#include "chicane/surface_effects.hpp"

namespace chicane {

struct SkidMarkSettings {
    int capacity = 8192;          ///< Quads in the buffer. When it is full, new marks replace the oldest.
    float lifetime = 10;          ///< s from the end of a skid until its trail is gone
    float fade_time = 3;          ///< s at the end of the lifetime over which it fades
    float segment_length = 0.3f;  ///< m
    float lift = 0.008f;          ///< m over the ground
};

/// Ready for a vertex buffer. Fading is left to the shader, so that a mark that fades needs no upload.
struct MarkVertex {
    Vec3 position;  ///< From SkidMarks::origin().
    Vec3 normal{0, 1, 0};
    Vec3 color;         ///< sRGB
    float opacity = 0;  ///< Before fading.
    float across = 0;   ///< -1 on one edge of the ribbon and 1 on the other.
    float along = 0;    ///< m from the start of the trail
    float expiry = 0;   ///< The SkidMarks::time() at which it is gone.
};

/// Each four vertices are a quad of these two triangles, counter-clockwise from above.
inline constexpr std::array<int, 6> mark_quad_indices{0, 1, 2, 2, 1, 3};

struct VertexRange {
    std::size_t first = 0, count = 0;
};

/// Which skid a quad belongs to.
struct MarkSource {
    std::uint32_t strip = 0;  ///< Skids count from 1; 0 for a quad that is not in use.
    int car = 0;
    int wheel = 0;
};

/// The skid marks of any number of cars, in one fixed-size buffer (docs/effects.md).
class SkidMarks {
public:
    /// Throws an Error that names a setting that is out of range.
    explicit SkidMarks(const SkidMarkSettings& settings = {}, const SurfaceTable& surfaces = {});
    SkidMarks(SkidMarks&&) noexcept;
    SkidMarks& operator=(SkidMarks&&) noexcept;
    ~SkidMarks();

    /// Call once after each step. Cars are identified by their index in `cars`. Allocates only when the
    /// number of cars reaches a new maximum.
    void update(std::span<const CarSnapshot> cars, float dt);
    void update(const CarSnapshot& car, float dt) { update({&car, 1}, dt); }

    void clear();

    /// The whole buffer: 4 x capacity vertices, of which those not in use have no area and no opacity.
    [[nodiscard]] std::span<const MarkVertex> vertices() const;
    [[nodiscard]] MarkSource source(std::size_t quad) const;

    /// The parts of the buffer that changed since the last call. Valid until the next.
    [[nodiscard]] std::span<const VertexRange> take_changes();

    /// The per-vertex fade that your shader should compute.
    [[nodiscard]] float faded_opacity(const MarkVertex& vertex) const {
        return vertex.opacity * std::clamp((vertex.expiry - time()) / settings().fade_time, 0.0f, 1.0f);
    }

    [[nodiscard]] float time() const;
    [[nodiscard]] const SkidMarkSettings& settings() const;

    /// Initially the world's origin. In a large world, keep it near the camera; the marks do not move.
    [[nodiscard]] Point origin() const;
    void set_origin(const Point& origin);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace chicane
