#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "core/bytes.hpp"

namespace tumble::audio {

/// A source of interleaved samples.
class Stream {
 public:
  Stream() = default;
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  virtual ~Stream() = default;

  /// Fills `out` with whole sample frames and returns how many. Returns 0 at the end of the sound.
  virtual std::size_t read(std::span<float> out) = 0;
  virtual void rewind() = 0;
  /// Returns how many sample frames the file says that it has, or 0 if that is not known.
  virtual std::size_t stated_frames() { return 0; }

  int rate = 0;
  int channels = 0;
};

/// Whether a name ends as those of the sounds that can be played do.
bool has_sound_ending(std::string_view name);
/// Whether the first bytes or the name show that a file is a sound, even of a format that cannot be
/// played.
bool is_sound(std::string_view bytes, std::string_view name);

/// Opens a WAV, Ogg Vorbis, MP3 or FLAC file, detecting the format from its contents. Anything else
/// is an `InputError` that begins with `name`.
std::unique_ptr<Stream> open_stream(const Bytes& file, std::string_view name);
/// Opens any kind but Ogg. `sound` is the part of `file` after its tags. An `InputError` gives the
/// cause but no name.
std::unique_ptr<Stream> open_with_miniaudio(const Bytes& file, std::string_view sound);

}  // namespace tumble::audio
