#pragma once

namespace chicane::bench {

/// The share of one core, in processor time, that this many synthesised voices take to update at 60 Hz and
/// render at 48 kHz. Every car is at full throttle and skidding. Takes under a second.
double voices_share_of_core(int count = 32);

}  // namespace chicane::bench
