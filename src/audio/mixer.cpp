#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace tumble::audio {
namespace {

constexpr std::size_t most_effects = 32;
constexpr std::size_t most_music = 4;
constexpr float ceiling = 0.98F;
/// The fraction of the way back to full gain that the limiter recovers in each sample frame. It
/// takes about a tenth of a second.
constexpr float limiter_release = 0.0002F;

void add_voice(std::vector<std::unique_ptr<Voice>>& voices, std::size_t most,
               std::unique_ptr<Voice> voice) {
  if (voices.size() == most) voices.erase(voices.begin());
  voices.push_back(std::move(voice));
}

}  // namespace

void Mixer::play(std::unique_ptr<Stream> stream, const SoundDef& def) {
  auto voice = std::make_unique<Voice>(std::move(stream), def, false);
  const std::scoped_lock lock{mutex_};
  add_voice(effects_.voices, most_effects, std::move(voice));
}

void Mixer::play_music(std::unique_ptr<Stream> stream, const MusicDef& def) {
  stop_music(def.fade);
  auto voice = std::make_unique<Voice>(std::move(stream), SoundDef{.volume = 0}, def.loop);
  voice->fade_to(def.volume, def.fade);
  const std::scoped_lock lock{mutex_};
  add_voice(music_.voices, most_music, std::move(voice));
}

bool Mixer::fade_music_to(float volume, float seconds) {
  const std::scoped_lock lock{mutex_};
  if (music_.voices.empty() || music_.voices.back()->stopping()) return false;
  music_.voices.back()->fade_to(volume, seconds);
  return true;
}

void Mixer::stop_music(float fade) {
  const std::scoped_lock lock{mutex_};
  for (const auto& voice : music_.voices) voice->stop(fade);
}

void Mixer::set_levels(float effects, float music) {
  const std::scoped_lock lock{mutex_};
  for (const auto& [bus, level] : {std::pair{&effects_, effects}, std::pair{&music_, music}}) {
    if (bus->voices.empty()) bus->level = Ramp{level};
    bus->level.go(level, 0.03F);
  }
}

void Mixer::mix_bus(Bus& bus, std::span<float> out) {
  scratch_.assign(out.size(), 0);
  for (const auto& voice : bus.voices) voice->mix(scratch_);
  std::erase_if(bus.voices, [](const auto& voice) { return voice->finished(); });
  for (std::size_t i = 0; i + 1 < out.size(); i += 2) {
    const float level = bus.level.next();
    out[i] += scratch_[i] * level;
    out[i + 1] += scratch_[i + 1] * level;
  }
}

void Mixer::mix(std::span<float> out) {
  const std::scoped_lock lock{mutex_};
  std::fill(out.begin(), out.end(), 0.0F);
  mix_bus(effects_, out);
  mix_bus(music_, out);
  for (std::size_t i = 0; i + 1 < out.size(); i += 2) {
    const float peak = std::max(std::abs(out[i]), std::abs(out[i + 1]));
    limiter_gain_ += (1 - limiter_gain_) * limiter_release;
    if (peak * limiter_gain_ > ceiling) limiter_gain_ = ceiling / peak;
    out[i] *= limiter_gain_;
    out[i + 1] *= limiter_gain_;
  }
}

}  // namespace tumble::audio
