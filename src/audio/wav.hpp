#pragma once

#include <string_view>
#include <vector>

namespace tumble::audio {

/// Interleaved, from -1 to 1.
struct Samples {
  int rate = 0;
  int channels = 0;
  std::vector<float> data{};
};

/// Reads PCM of 8 to 32 bits, and floats. Anything else is an `InputError` with the cause alone.
Samples decode_wav(std::string_view file);

}  // namespace tumble::audio
