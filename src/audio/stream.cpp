#include "audio/stream.hpp"

#include <algorithm>
#include <array>

#define DR_MP3_NO_STDIO
#include <dr_mp3.h>
#define STB_VORBIS_HEADER_ONLY
#include <stb/stb_vorbis.h>

#include <tumble/core/error.hpp>

#include "audio/tags.hpp"
#include "core/names.hpp"

namespace tumble::audio {
namespace {

constexpr int most_channels = 8;
constexpr int highest_rate = 384000;
constexpr std::size_t longest_effect_seconds = 60;

class SampleStream : public Stream {
 public:
  explicit SampleStream(std::shared_ptr<const Samples> samples) : samples_(std::move(samples)) {
    rate = samples_->rate;
    channels = samples_->channels;
  }
  std::size_t read(std::span<float> out) override {
    const auto width = static_cast<std::size_t>(channels);
    const std::size_t frames = std::min(out.size(), samples_->data.size() - next_) / width;
    std::copy_n(samples_->data.data() + next_, frames * width, out.data());
    next_ += frames * width;
    return frames;
  }
  void rewind() override { next_ = 0; }

 private:
  std::shared_ptr<const Samples> samples_;
  std::size_t next_ = 0;
};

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

 private:
  Bytes file_;
  stb_vorbis* decoder_ = nullptr;
};

/// The part of an MP3 that holds real sound. Encoders pad both ends, which would leave a gap in a
/// loop. Most record the padding in a first frame that holds no sound.
struct Mp3Extent {
  std::uint64_t skip = 0;
  std::uint64_t frames = UINT64_MAX;
};

Mp3Extent extent_of_mp3(std::string_view file, int rate) {
  const auto number = [&file](std::size_t at, std::size_t bytes) {
    std::uint64_t value = 0;
    for (const char c : file.substr(at, bytes)) value = value << 8U | static_cast<unsigned char>(c);
    return value;
  };
  const std::size_t tag =
      std::min(file.substr(0, 44).find("Xing"), file.substr(0, 44).find("Info"));
  constexpr std::size_t padding_field = 141;  // This offset assumes all four optional fields.
  if (tag == std::string_view::npos || file.size() < tag + padding_field + 3) return {};
  const std::uint64_t frame = rate >= 32000 ? 1152 : 576;
  if (number(tag + 4, 4) != 0xf) return {.skip = frame};
  const std::uint64_t before = number(tag + padding_field, 3) >> 12U;
  const std::uint64_t after = number(tag + padding_field, 3) & 0xfffU;
  const std::uint64_t total = number(tag + 8, 4) * frame;
  constexpr std::uint64_t decoder_delay = 529;
  if (total <= before + after) return {.skip = frame};
  return {frame + before + decoder_delay, total - before - after};
}

class Mp3Stream : public Stream {
 public:
  /// `sound` is the part of `file` that holds the audio, without tags.
  Mp3Stream(Bytes file, std::string_view sound) : file_(std::move(file)) {
    if (drmp3_init_memory(&decoder_, sound.data(), sound.size(), nullptr) == 0) {
      throw InputError("not a WAV, Ogg Vorbis or MP3 file; save the sound as one of those");
    }
    rate = static_cast<int>(decoder_.sampleRate);
    channels = static_cast<int>(decoder_.channels);
    extent_ = extent_of_mp3(sound, rate);
    Mp3Stream::rewind();
  }
  ~Mp3Stream() override { drmp3_uninit(&decoder_); }
  std::size_t read(std::span<float> out) override {
    // Room is left for stereo even if the file began as mono, since a later frame may differ.
    const std::uint64_t wanted = std::min<std::uint64_t>(out.size() / 2, left_);
    const std::uint64_t frames = drmp3_read_pcm_frames_f32(&decoder_, wanted, out.data());
    left_ -= frames;
    return static_cast<std::size_t>(frames);
  }
  void rewind() override {
    drmp3_seek_to_pcm_frame(&decoder_, 0);
    drmp3_seek_to_pcm_frame(&decoder_, extent_.skip);
    left_ = extent_.frames;
  }

 private:
  Bytes file_;
  drmp3 decoder_{};
  Mp3Extent extent_;
  std::uint64_t left_ = 0;
};

std::unique_ptr<Stream> open_by_contents(const Bytes& file) {
  const std::string_view sound = after_tags(file.view());
  if (sound.starts_with("OggS")) return std::make_unique<OggStream>(file, sound);
  if (!sound.starts_with("RIFF")) return std::make_unique<Mp3Stream>(file, before_tags(sound));
  return open_stream(std::make_shared<const Samples>(decode_wav(sound)));
}

}  // namespace

std::unique_ptr<Stream> open_stream(std::shared_ptr<const Samples> samples) {
  return std::make_unique<SampleStream>(std::move(samples));
}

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

bool is_sound(std::string_view bytes, std::string_view name) {
  constexpr std::array endings{".wav", ".ogg", ".mp3",  ".oga", ".opus", ".flac", ".m4a",
                               ".aac", ".aif", ".aiff", ".caf", ".wma",  ".mid"};
  const bool is_wav = bytes.starts_with("RIFF") && bytes.find("WAVE") == 8;
  return is_wav || bytes.starts_with("OggS") || bytes.starts_with("ID3") ||
         bytes.starts_with("fLaC") ||
         std::find(endings.begin(), endings.end(), lowercase(extension_of(name))) != endings.end();
}

Samples decode(const Bytes& file, std::string_view name) {
  const auto stream = open_stream(file, name);
  Samples samples{stream->rate, stream->channels};
  const auto width = static_cast<std::size_t>(stream->channels);
  std::array<float, 4096> block{};
  while (const std::size_t frames = stream->read(block)) {
    samples.data.insert(samples.data.end(), block.data(), block.data() + frames * width);
    if (samples.data.size() >
        longest_effect_seconds * width * static_cast<std::size_t>(samples.rate)) {
      throw InputError("{}: an effect lasts at most {} s; play it as music", name,
                       longest_effect_seconds);
    }
  }
  return samples;
}

}  // namespace tumble::audio
