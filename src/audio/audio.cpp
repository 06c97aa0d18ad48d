#include <tumble/audio/audio.hpp>

#include <tumble/core/error.hpp>

#include "audio/audio_state.hpp"
#include "core/check.hpp"

namespace tumble {
namespace {

constexpr float loudest = 16;

/// Calls `use` with a sound file's bytes, unless the file is still downloading, or has proved to be
/// missing or damaged.
template <class Use>
void with_file(Audio::State& state, std::string_view name, Use use) {
  if (state.broken.contains(name)) return;
  try {
    if (const auto file = state.load(name)) use(*file);
  } catch (const InputError& error) {
    warn(error.what());
    state.broken.emplace(name);
  }
}

}  // namespace

Audio::Audio(std::unique_ptr<State> state) : state_(std::move(state)) {}
Audio::~Audio() = default;

void Audio::play(std::string_view name, const SoundDef& def) {
  check::within("volume", def.volume, 0, loudest);
  check::within("pitch", def.pitch, 0.125F, 8);
  check::within("pan", def.pan, -1, 1);
  if (!state_->effects.contains(name) && state_->full_name) {
    const auto preloaded = state_->effects.find(state_->full_name(name));
    if (preloaded != state_->effects.end()) state_->effects.emplace(name, preloaded->second);
  }
  if (!state_->effects.contains(name)) {
    with_file(*state_, name, [&](const Bytes& file) {
      state_->effects.emplace(name, std::make_shared<audio::Samples>(audio::decode(file, name)));
    });
  }
  const auto found = state_->effects.find(name);
  if (found != state_->effects.end() && state_->audible) {
    state_->mixer.play(audio::open_stream(found->second), def);
  }
}

void Audio::play_music(std::string_view name, const MusicDef& def) {
  check::within("volume", def.volume, 0, loudest);
  check::not_negative("fade", def.fade);
  const bool playing = name == state_->music && !state_->awaited;
  if (playing && state_->mixer.fade_music_to(def.volume, def.fade)) return;
  state_->music = name;
  state_->awaited = def;
  state_->update();
}

void Audio::State::prepare(const std::string& name, const Bytes& file) {
  constexpr std::size_t largest_wav = std::size_t{2} << 20U;
  constexpr std::size_t largest_packed = std::size_t{64} << 10U;
  audio::open_stream(file, name);
  // A larger file is taken for music, which is decoded as it plays.
  if (effects.contains(name) ||
      file.size() > (file.view().starts_with("RIFF") ? largest_wav : largest_packed))
    return;
  try {
    effects.emplace(name, std::make_shared<audio::Samples>(audio::decode(file, name)));
  } catch (const InputError&) {
    return;  // The file opened, so it is merely too long for a sound effect.
  }
}

void Audio::State::update() {
  if (!awaited) return;
  with_file(*this, music, [this](const Bytes& file) {
    mixer.play_music(audio::open_stream(file, music), *awaited);
    awaited.reset();
  });
}

void Audio::stop_music(float fade) {
  state_->mixer.stop_music(check::not_negative("fade", fade));
  state_->awaited.reset();
}

float Audio::volume(Volume which) const {
  return state_->volumes.at(static_cast<std::size_t>(which));
}

void Audio::set_volume(Volume which, float volume) {
  state_->volumes.at(static_cast<std::size_t>(which)) = check::within("volume", volume, 0, 1);
  const float master = this->volume(Volume::master);
  state_->mixer.set_levels(master * this->volume(Volume::effects),
                           master * this->volume(Volume::music));
}

}  // namespace tumble
