#pragma once

#include <vector>

#include "chicane/skid_marks.hpp"

namespace chicane::detail {

/// A ring of quads that knows which of them changed. Quads are numbered in the order they were laid, and a
/// number is never used again, so one that was overwritten can be told from the quad in its place.
class MarkBuffer {
public:
    using Quad = std::array<MarkVertex, 4>;

    /// The expiry of a skid that has not ended.
    static constexpr float never = 1e30f;

    explicit MarkBuffer(std::size_t capacity);

    /// Takes the place of the oldest quad, and returns the new one's number. The quads that are next to be
    /// overwritten are made to expire at `soon`, so that they fade rather than vanish.
    std::uint64_t append(const MarkSource& source, float soon);

    [[nodiscard]] bool holds(std::uint64_t number) const;
    [[nodiscard]] std::uint64_t next_number() const { return laid_; }
    void write(std::uint64_t number, const Quad& quad);

    void expire_strip(std::uint32_t strip, std::uint64_t first_number, float expiry);
    void remove_expired(float time);
    void clear();
    void shift(const Point& offset);

    [[nodiscard]] std::span<const MarkVertex> vertices() const { return vertices_; }
    [[nodiscard]] const std::vector<MarkSource>& sources() const { return sources_; }
    [[nodiscard]] std::span<const VertexRange> take_changes();

private:
    [[nodiscard]] std::size_t slot_of(std::uint64_t number) const { return number % sources_.size(); }
    [[nodiscard]] bool in_use(std::size_t slot) const { return sources_[slot].strip != 0; }
    std::span<MarkVertex, 4> edit(std::size_t slot);
    void expire(std::size_t slot, float expiry);
    void remove(std::size_t slot);

    std::vector<MarkVertex> vertices_;
    std::vector<MarkSource> sources_;
    std::vector<bool> changed_;
    std::size_t first_changed_, past_changed_ = 0;
    std::vector<VertexRange> changes_;
    std::uint64_t laid_ = 0;
    float next_expiry_ = never;
};

}  // namespace chicane::detail
