#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "audio/wav.hpp"
#include "core/bytes.hpp"

namespace tumble::audio {

/// A source of interleaved samples.
class Stream {
 public:
  Stream() = default;
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  virtual ~Stream() = default;

  /// Fills `out` with whole frames and returns how many; 0 at the end.
  virtual std::size_t read(std::span<float> out) = 0;
  virtual void rewind() = 0;

  int rate = 0;
  int channels = 0;
};

/// Whether its first bytes or its name are a sound's, even of a kind that cannot be played.
bool is_sound(std::string_view bytes, std::string_view name);

/// Tells WAV, Ogg and MP3 by their contents. Anything else is an `InputError` that begins with
/// `name`.
std::unique_ptr<Stream> open_stream(const Bytes& file, std::string_view name);
std::unique_ptr<Stream> open_stream(std::shared_ptr<const Samples> samples);
/// The whole of an effect, so that it starts at once and many can play.
Samples decode(const Bytes& file, std::string_view name);

}  // namespace tumble::audio
