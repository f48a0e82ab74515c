// Band-limited resampling. The kernel is a windowed sinc, widened when the clip plays faster than the output
// so that what would alias is removed. The clip is kept at each lower octave too, so it is never widened
// more than twice.

#include <numeric>

#include "chicane/error.hpp"
#include "sound/clip_player.hpp"

namespace chicane::detail {

namespace {

constexpr int kernel_reach = 12;  ///< Samples to each side.
constexpr int kernel_steps = 1024;
constexpr double kernel_cutoff = 0.4;  ///< Cycles a sample. Under -55 dB from 0.5 on.
constexpr int margin = 2 * kernel_reach + 2;

/// A loop with `margin` samples of its other end on each side.
class Octave {
public:
    explicit Octave(const std::vector<float>& loop) : size_(loop.size()), padded_(margin + size_ + margin) {
        for (std::size_t i = 0; i < padded_.size(); ++i)
            padded_[i] = loop[(i + margin * (size_ - 1)) % size_];
    }

    [[nodiscard]] double size() const { return static_cast<double>(size_); }

    /// `position` is a share of the loop, and `step` is at most 2 samples.
    [[nodiscard]] float read(const std::vector<float>& kernel, double position, double step) const {
        constexpr int fraction_bits = 16;
        constexpr int end = kernel_reach * kernel_steps << fraction_bits;
        const double at = position * size();
        const auto whole = static_cast<std::size_t>(at);
        const double width = std::max(step, 1.0);
        const auto stride = static_cast<int>((kernel_steps << fraction_bits) / width);
        auto behind = static_cast<int>((at - static_cast<double>(whole)) * stride);
        int ahead = stride - behind;

        const float* before = padded_.data() + margin + whole;
        const float* after = before + 1;
        float sum_before = 0, sum_after = 0;
        for (; std::min(behind, ahead) < end; behind += stride, ahead += stride) {
            sum_before += *before-- * kernel[behind >> fraction_bits];
            sum_after += *after++ * kernel[ahead >> fraction_bits];
        }
        return (sum_before + sum_after) / static_cast<float>(width);
    }

private:
    std::size_t size_;
    std::vector<float> padded_;
};

/// One side of it, under a Blackman window, and then zeros for a reader that overshoots.
std::vector<float> sinc_kernel() {
    constexpr double turn = 2 * std::numbers::pi;
    std::vector<float> kernel(std::size_t{kernel_reach + 1} * kernel_steps + 1);
    for (int i = 0; i < kernel_reach * kernel_steps; ++i) {
        const double x = (i + 0.5) / kernel_steps, edge = turn / 2 * x / kernel_reach;
        const double window = 0.42 + 0.5 * std::cos(edge) + 0.08 * std::cos(2 * edge);
        kernel[i] = static_cast<float>(2 * std::sin(turn * kernel_cutoff * x) / (turn * x) * window);
    }
    return kernel;
}

/// Whether the wave bends far more sharply from its end to its start than it usually does.
bool clicks_at_seam(const std::vector<float>& loop) {
    const std::size_t size = loop.size();
    const auto bend = [&](std::size_t i) {
        return std::abs(double{loop[(i + size - 1) % size]} - 2.0 * loop[i] + loop[(i + 1) % size]);
    };
    double usual = 0;
    for (std::size_t i = 1; i + 1 < size; ++i) usual += bend(i) / static_cast<double>(size);
    return std::max(bend(0), bend(size - 1)) > 4 * usual;
}

}  // namespace

struct ClipData {
    double seconds = 0;
    std::vector<float> kernel = sinc_kernel();
    std::vector<Octave> octaves;
};

void close_loop(std::vector<float>& samples, std::size_t overlap, Blend blend) {
    const std::size_t kept = samples.size() - overlap;
    for (std::size_t i = 0; i < overlap; ++i) {
        const float angle = pi / 2 * static_cast<float>(i) / static_cast<float>(overlap);
        const float in = std::sin(angle), out = std::cos(angle);
        samples[i] = blend == Blend::even ? samples[i] * in * in + samples[kept + i] * out * out
                                          : samples[i] * in + samples[kept + i] * out;
    }
    samples.resize(kept);
}

ClipPlayer::ClipPlayer(const Clip& clip, float start, float rate)
    : data_(clip.data_),
      position_(start),
      rate_(rate),
      pitch_(pitch_glide, rate),
      volume_(volume_glide, rate) {}

void ClipPlayer::add(Block& sum, const ClipLevel& level) {
    if (!data_) return;
    const Slope volume = volume_.toward(level.volume);
    if (volume.from == 0) pitch_.jump(level.pitch);
    if (volume.silent()) return;

    const double advance = pitch_.toward(level.pitch).to / (data_->seconds * rate_);
    const auto octave =
        std::ranges::find_if(data_->octaves, [&](const Octave& each) { return advance * each.size() <= 2; });
    if (octave == data_->octaves.end()) return;  // All of it is above what the output can hold.
    for (int i = 0; i < block_size; ++i) {
        sum[i] += volume.at(i) * octave->read(data_->kernel, position_, advance * octave->size());
        position_ += advance;
        if (position_ >= 1) position_ -= 1;
    }
}

}  // namespace chicane::detail

namespace chicane {

Clip::Clip(std::span<const float> samples, int sample_rate) {
    detail::require_within("sample_rate", sample_rate, 1000, 768000);
    if (samples.size() < 2) throw Error("the clip has no samples to loop");
    if (!std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 1000; }))
        throw Error("the clip has a sample that is NaN or far outside -1 to 1");

    std::vector<float> loop(samples.begin(), samples.end());
    if (detail::clicks_at_seam(loop))
        close_loop(loop, std::min<std::size_t>(sample_rate / 100, loop.size() / 4),
                   detail::Blend::even_power);

    // An offset would thump at each change of volume.
    const double offset = std::accumulate(loop.begin(), loop.end(), 0.0) / static_cast<double>(loop.size());
    for (float& sample : loop) sample -= static_cast<float>(offset);

    const auto data = std::make_shared<detail::ClipData>();
    data->seconds = static_cast<double>(loop.size()) / sample_rate;
    data->octaves.emplace_back(loop);
    while (loop.size() > 4) {
        const detail::Octave& above = data->octaves.back();
        loop.resize((loop.size() + 1) / 2);
        const auto size = static_cast<double>(loop.size());
        for (std::size_t i = 0; i < loop.size(); ++i)
            loop[i] = above.read(data->kernel, static_cast<double>(i) / size, above.size() / size);
        data->octaves.emplace_back(loop);
    }
    data_ = data;
}

}  // namespace chicane
