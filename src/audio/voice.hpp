#pragma once

#include <array>
#include <memory>
#include <span>

#include <tumble/audio/audio.hpp>

#include "audio/stream.hpp"
#include "platform/audio_device.hpp"

namespace tumble::audio {

/// A gain that moves linearly to its target, since a sudden jump would click.
class Ramp {
 public:
  explicit Ramp(float level = 1) : level_(level), target_(level) {}

  void go(float target, float seconds);
  /// Advances by one output frame, and returns the new level.
  float next();
  bool silent() const { return level_ == 0 && target_ == 0; }

 private:
  float level_;
  float target_;
  float step_ = 0;
};

/// One sound being played, resampled to the speaker's rate.
class Voice {
 public:
  Voice(std::unique_ptr<Stream> stream, const SoundDef& def, bool loop);

  /// Adds the voice's next samples to `out`, which is interleaved stereo.
  void mix(std::span<float> out);
  void fade_to(float volume, float seconds) { volume_.go(volume, seconds); }
  void stop(float seconds);
  bool stopping() const { return stopping_; }
  bool finished() const;

 private:
  using Frame = std::array<float, 2>;
  Frame next_frame();

  std::unique_ptr<Stream> stream_;
  bool loop_;
  bool stopping_ = false;
  Ramp volume_;
  Frame pan_;
  /// The source frames consumed for each output frame.
  double step_;
  /// How far the output is past `window_[1]`, in source frames. It starts at 3 to fill the window.
  double phase_ = 3;
  std::array<Frame, 4> window_{};
  std::array<float, 1024> block_{};
  std::size_t block_frames_ = 0;
  std::size_t next_ = 0;
  std::size_t frames_past_end_ = 0;
};

}  // namespace tumble::audio
