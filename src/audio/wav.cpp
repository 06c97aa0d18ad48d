#include "audio/wav.hpp"

#include <algorithm>
#include <bit>

#include <tumble/core/error.hpp>

namespace tumble::audio {
namespace {

constexpr unsigned pcm = 1;
constexpr unsigned floats = 3;
/// With this format tag, the true format is given further on in the chunk.
constexpr unsigned extensible = 0xfffe;

/// Reads a little-endian integer. Bytes past the end read as zero.
std::uint32_t number_at(std::string_view bytes, std::size_t at, std::size_t size) {
  std::uint32_t value = 0;
  for (std::size_t i = at + size; i-- > at;) {
    value = value << 8U | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U);
  }
  return value;
}

/// Returns a RIFF chunk's contents. A chunk that claims more bytes than there are gets the rest of
/// the file, because streaming recorders write such sizes.
std::string_view chunk_named(std::string_view file, std::string_view name) {
  for (std::uint64_t at = 12; at + 8 <= file.size();) {
    const std::string_view chunk = file.substr(static_cast<std::size_t>(at));
    const std::uint32_t size = number_at(chunk, 4, 4);
    if (chunk.starts_with(name)) return chunk.substr(8, size);
    at += std::uint64_t{8} + size + size % 2;
  }
  throw InputError("this WAV file is damaged: it has no \"{}\" chunk", name);
}

}  // namespace

Samples decode_wav(std::string_view file) {
  const std::string_view format = chunk_named(file, "fmt ");
  const std::string_view data = chunk_named(file, "data");
  const unsigned kind = number_at(format, number_at(format, 0, 2) == extensible ? 24 : 0, 2);
  const unsigned bits = number_at(format, 14, 2);
  if (!(kind == pcm && bits >= 8 && bits <= 32) && !(kind == floats && bits == 32)) {
    throw InputError("this WAV file is of kind {} with {} bits; save it as plain PCM", kind, bits);
  }
  const std::size_t width = (bits + 7) / 8;
  Samples samples{static_cast<int>(std::min(number_at(format, 4, 4), 1U << 30U)),
                  static_cast<int>(number_at(format, 2, 2)),
                  std::vector<float>(data.size() / width)};
  for (std::size_t i = 0; i < samples.data.size(); ++i) {
    // The sample is shifted to the top of a 32-bit word. Only 8-bit samples are unsigned.
    const std::uint32_t word =
        (number_at(data, i * width, width) << (32 - 8 * width)) ^ (width == 1 ? 1U << 31U : 0);
    samples.data[i] = kind == floats
                          ? std::bit_cast<float>(word)
                          : static_cast<float>(static_cast<std::int32_t>(word)) * 0x1p-31F;
  }
  return samples;
}

}  // namespace tumble::audio
