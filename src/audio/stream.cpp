#include "audio/stream.hpp"

#include <algorithm>
#include <array>

#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.c>  // NOLINT(bugprone-suspicious-include): it is a header too.

#include <tumble/core/error.hpp>

#include "audio/tags.hpp"
#include "core/names.hpp"

namespace tumble::audio {
namespace {

constexpr int most_channels = 8;
constexpr int highest_rate = 384000;

class OggStream : public Stream {
 public:
  /// `sound` is the part of `file` that holds the audio, without tags.
  OggStream(Bytes file, std::string_view sound) : file_(std::move(file)) {
    decoder_ = stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(sound.data()),
                                      static_cast<int>(sound.size()), nullptr, nullptr);
    if (!decoder_)
      throw InputError("this Ogg file is damaged, or holds something other than Vorbis");
    rate = static_cast<int>(stb_vorbis_get_info(decoder_).sample_rate);
    channels = stb_vorbis_get_info(decoder_).channels;
  }
  ~OggStream() override { stb_vorbis_close(decoder_); }
  std::size_t read(std::span<float> out) override {
    return static_cast<std::size_t>(stb_vorbis_get_samples_float_interleaved(
        decoder_, channels, out.data(), static_cast<int>(out.size())));
  }
  void rewind() override { stb_vorbis_seek_start(decoder_); }
  std::size_t stated_frames() override {
    // Files that were joined end to end state the length of only the last, and only the first is
    // played.
    constexpr std::string_view first_header = "\1vorbis";
    const bool is_chained = file_.view().find(first_header) != file_.view().rfind(first_header);
    return is_chained ? 0 : stb_vorbis_stream_length_in_samples(decoder_);
  }

 private:
  Bytes file_;
  stb_vorbis* decoder_ = nullptr;
};

std::unique_ptr<Stream> open_by_contents(const Bytes& file) {
  const std::string_view sound = after_tags(file.view());
  if (sound.starts_with("OggS")) return std::make_unique<OggStream>(file, sound);
  return open_with_miniaudio(file, sound);
}

}  // namespace

std::unique_ptr<Stream> open_stream(const Bytes& file, std::string_view name) {
  try {
    auto stream = open_by_contents(file);
    if (stream->channels < 1 || stream->channels > most_channels || stream->rate < 1 ||
        stream->rate > highest_rate) {
      throw InputError("{} channels at {} Hz cannot be played", stream->channels, stream->rate);
    }
    return stream;
  } catch (const InputError& error) {
    throw InputError("{}: {}", name, error.what());
  }
}

bool has_sound_ending(std::string_view name) {
  const std::string ending = lowercase(extension_of(name));
  return ending == ".wav" || ending == ".ogg" || ending == ".mp3" || ending == ".flac";
}

bool is_sound(std::string_view bytes, std::string_view name) {
  constexpr std::array endings{".oga",  ".opus", ".m4a", ".aac", ".aif",
                               ".aiff", ".caf",  ".wma", ".mid"};
  const bool is_wav = bytes.starts_with("RIFF") && bytes.find("WAVE") == 8;
  return is_wav || has_sound_ending(name) || bytes.starts_with("OggS") ||
         bytes.starts_with("ID3") || bytes.starts_with("fLaC") ||
         std::find(endings.begin(), endings.end(), lowercase(extension_of(name))) != endings.end();
}

}  // namespace tumble::audio
