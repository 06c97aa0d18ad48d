#pragma once

#include <string_view>
#include <vector>

namespace tumble::audio {

/// Decoded audio, as interleaved samples from -1 to 1.
struct Samples {
  int rate = 0;
  int channels = 0;
  std::vector<float> data{};
};

/// Decodes a WAV file of 8- to 32-bit PCM or 32-bit floats. Anything else is an `InputError` that
/// gives the cause but no file name.
Samples decode_wav(std::string_view file);

}  // namespace tumble::audio
