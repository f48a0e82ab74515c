#include "effects/mark_buffer.hpp"

#include "chicane/vector_math.hpp"

namespace chicane::detail {

namespace {

/// Changes with fewer quads than this between them are cheaper to upload as one.
constexpr std::size_t bridged_quads = 8;

}  // namespace

MarkBuffer::MarkBuffer(std::size_t capacity)
    : vertices_(4 * capacity), sources_(capacity), changed_(capacity), first_changed_(capacity) {
    changes_.reserve(capacity / bridged_quads + 1);
}

std::uint64_t MarkBuffer::append(const MarkSource& source, float soon) {
    const std::size_t doomed = slot_of(laid_ + sources_.size() / 16);
    if (in_use(doomed)) expire(doomed, soon);
    sources_[slot_of(laid_)] = source;
    return laid_++;
}

bool MarkBuffer::holds(std::uint64_t number) const {
    return laid_ - number <= sources_.size() && in_use(slot_of(number));
}

void MarkBuffer::write(std::uint64_t number, const Quad& quad) {
    std::ranges::copy(quad, edit(slot_of(number)).begin());
}

void MarkBuffer::expire_strip(std::uint32_t strip, std::uint64_t first_number, float expiry) {
    const std::uint64_t held = std::min<std::uint64_t>(laid_ - first_number, sources_.size());
    for (std::uint64_t number = laid_ - held; number < laid_; ++number) {
        if (sources_[slot_of(number)].strip == strip) expire(slot_of(number), expiry);
    }
}

void MarkBuffer::remove_expired(float time) {
    if (time < next_expiry_) return;
    next_expiry_ = never;
    for (std::size_t slot = 0; slot < sources_.size(); ++slot) {
        if (!in_use(slot)) continue;
        const float expiry = vertices_[4 * slot].expiry;
        if (expiry <= time) {
            remove(slot);
        } else {
            next_expiry_ = std::min(next_expiry_, expiry);
        }
    }
}

void MarkBuffer::clear() {
    for (std::size_t slot = 0; slot < sources_.size(); ++slot) {
        if (in_use(slot)) remove(slot);
    }
}

void MarkBuffer::shift(const Point& offset) {
    for (std::size_t slot = 0; slot < sources_.size(); ++slot) {
        if (!in_use(slot)) continue;
        for (MarkVertex& vertex : edit(slot)) vertex.position = convert<float>(offset + vertex.position);
    }
}

std::span<const VertexRange> MarkBuffer::take_changes() {
    changes_.clear();
    for (std::size_t slot = first_changed_; slot < past_changed_; ++slot) {
        if (!changed_[slot]) continue;
        changed_[slot] = false;
        if (changes_.empty() || 4 * slot >= changes_.back().first + changes_.back().count + 4 * bridged_quads)
            changes_.push_back({4 * slot, 0});
        changes_.back().count = 4 * (slot + 1) - changes_.back().first;
    }
    first_changed_ = sources_.size();
    past_changed_ = 0;
    return changes_;
}

std::span<MarkVertex, 4> MarkBuffer::edit(std::size_t slot) {
    changed_[slot] = true;
    first_changed_ = std::min(first_changed_, slot);
    past_changed_ = std::max(past_changed_, slot + 1);
    return std::span(vertices_).subspan(4 * slot).first<4>();
}

void MarkBuffer::expire(std::size_t slot, float expiry) {
    if (vertices_[4 * slot].expiry <= expiry) return;
    for (MarkVertex& vertex : edit(slot)) vertex.expiry = expiry;
    next_expiry_ = std::min(next_expiry_, expiry);
}

void MarkBuffer::remove(std::size_t slot) {
    std::ranges::fill(edit(slot), MarkVertex{});
    sources_[slot] = {};
}

}  // namespace chicane::detail
