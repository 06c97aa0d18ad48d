#include "audio/voice.hpp"

#include <algorithm>
#include <cmath>

namespace tumble::audio {
namespace {

constexpr float shortest_ramp_seconds = 0.005F;

/// Interpolates between `b` and `c` on a Catmull-Rom spline.
float interpolate(float a, float b, float c, float d, float t) {
  return b + 0.5F * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

}  // namespace

void Ramp::go(float target, float seconds) {
  target_ = target;
  step_ = std::abs(target - level_) /
          (std::max(seconds, shortest_ramp_seconds) * platform::AudioDevice::rate);
}

float Ramp::next() {
  level_ = std::clamp(target_, level_ - step_, level_ + step_);
  return level_;
}

Voice::Voice(std::unique_ptr<Stream> stream, const SoundDef& def, bool loop)
    : stream_(std::move(stream)),
      loop_(loop),
      volume_(def.volume),
      pan_{std::min(1.0F, 1 - def.pan), std::min(1.0F, 1 + def.pan)},
      step_(double{def.pitch} * stream_->rate / platform::AudioDevice::rate) {}

void Voice::stop(float seconds) {
  stopping_ = true;
  volume_.go(0, seconds);
}

bool Voice::finished() const {
  return frames_past_end_ >= window_.size() || (stopping_ && volume_.silent());
}

Voice::Frame Voice::next_frame() {
  if (next_ == block_frames_ && frames_past_end_ == 0) {
    next_ = 0;
    block_frames_ = stream_->read(block_);
    if (block_frames_ == 0 && loop_) {
      stream_->rewind();
      block_frames_ = stream_->read(block_);
    }
  }
  if (block_frames_ == 0) {
    ++frames_past_end_;
    return {};
  }
  const float* frame = &block_[next_++ * static_cast<std::size_t>(stream_->channels)];
  // A file of floats can hold anything, and one NaN would silence the whole mix.
  const auto sane = [](float sample) { return std::abs(sample) <= 4 ? sample : 0; };
  return {sane(frame[0]), sane(frame[stream_->channels > 1 ? 1 : 0])};
}

void Voice::mix(std::span<float> out) {
  for (std::size_t i = 0; i + 1 < out.size() && !finished(); i += 2) {
    while (phase_ >= 1) {
      window_ = {window_[1], window_[2], window_[3], next_frame()};
      phase_ -= 1;
    }
    const float volume = volume_.next();
    for (std::size_t side = 0; side < 2; ++side) {
      out[i + side] += volume * pan_[side] *
                       interpolate(window_[0][side], window_[1][side], window_[2][side],
                                   window_[3][side], static_cast<float>(phase_));
    }
    phase_ += step_;
  }
}

}  // namespace tumble::audio
