#pragma once

#include <mutex>
#include <vector>

#include "audio/stream.hpp"

namespace tumble::audio {

inline constexpr int longest_effect_seconds = 60;

/// A sound effect, which is decoded once however often it is played. If its file states its length,
/// it is decoded as it is first played, unless `seconds` is asked for sooner. Any thread may use
/// it.
class Effect {
 public:
  /// A file that cannot be played, or is too long, is an `InputError` that begins with `name`.
  Effect(const Bytes& file, std::string_view name);

  /// Decodes all that is left, and returns the length.
  double seconds();
  /// Returns the length that the file states, or that has been decoded if that is more.
  double known_seconds();
  /// Fills `out` with the sample frames from `first` on, and returns how many there were.
  std::size_t read(std::size_t first, std::span<float> out);

  const int rate;
  const int channels;

 private:
  explicit Effect(std::unique_ptr<Stream> source);
  std::size_t samples_in(double seconds) const;
  double decoded_seconds() const { return static_cast<double>(samples_.size()) / channels / rate; }
  /// Decodes one more block, and returns whether the decoder was still open.
  bool decode_more();

  std::mutex mutex_;
  /// The decoder, until it has given everything.
  std::unique_ptr<Stream> source_;
  std::vector<float> samples_;
  double stated_seconds_ = 0;
};

/// Returns a stream that plays an effect from its start.
std::unique_ptr<Stream> open_stream(std::shared_ptr<Effect> effect);

}  // namespace tumble::audio
