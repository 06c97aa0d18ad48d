#include "audio/effect.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <tumble/core/error.hpp>

namespace tumble::audio {
namespace {

/// The room that is made in advance, whatever length a file claims.
constexpr std::size_t most_reserved_samples = std::size_t{1} << 20U;

class EffectStream : public Stream {
 public:
  explicit EffectStream(std::shared_ptr<Effect> effect) : effect_(std::move(effect)) {
    rate = effect_->rate;
    channels = effect_->channels;
  }
  std::size_t read(std::span<float> out) override {
    const std::size_t frames = effect_->read(next_, out);
    next_ += frames;
    return frames;
  }
  void rewind() override { next_ = 0; }

 private:
  std::shared_ptr<Effect> effect_;
  std::size_t next_ = 0;
};

}  // namespace

Effect::Effect(std::unique_ptr<Stream> source)
    : rate(source->rate), channels(source->channels), source_(std::move(source)) {}

Effect::Effect(const Bytes& file, std::string_view name) : Effect(open_stream(file, name)) {
  stated_seconds_ = static_cast<double>(source_->stated_frames()) / rate;
  if (stated_seconds_ == 0 || stated_seconds_ > longest_effect_seconds) stated_seconds_ = seconds();
  if (stated_seconds_ > longest_effect_seconds) {
    throw InputError("{}: an effect lasts at most {} s; play it as music", name,
                     longest_effect_seconds);
  }
  samples_.reserve(std::min(samples_in(stated_seconds_), most_reserved_samples));
}

std::size_t Effect::samples_in(double seconds) const {
  return static_cast<std::size_t>(std::ceil(seconds * rate)) * static_cast<std::size_t>(channels);
}

bool Effect::decode_more() {
  if (!source_) return false;
  std::array<float, 1024> block{};
  const std::size_t frames = source_->read(block);
  samples_.insert(samples_.end(), block.data(), block.data() + frames * channels);
  if (frames == 0 || samples_.size() > samples_in(longest_effect_seconds)) source_.reset();
  return true;
}

double Effect::seconds() {
  // The lock is taken for one block at a time, so that the mixer never waits long for it.
  while (true) {
    const std::scoped_lock lock{mutex_};
    if (!decode_more()) return decoded_seconds();
  }
}

double Effect::known_seconds() {
  const std::scoped_lock lock{mutex_};
  return std::max(stated_seconds_, decoded_seconds());
}

std::size_t Effect::read(std::size_t first, std::span<float> out) {
  const std::scoped_lock lock{mutex_};
  const auto width = static_cast<std::size_t>(channels);
  while (samples_.size() < first * width + out.size() && decode_more()) continue;
  const std::size_t frames = std::min(out.size(), samples_.size() - first * width) / width;
  std::copy_n(samples_.data() + first * width, frames * width, out.data());
  return frames;
}

std::unique_ptr<Stream> open_stream(std::shared_ptr<Effect> effect) {
  return std::make_unique<EffectStream>(std::move(effect));
}

}  // namespace tumble::audio
