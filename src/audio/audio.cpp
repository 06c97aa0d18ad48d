#include <tumble/audio/audio.hpp>

#include <tumble/core/error.hpp>

#include "audio/audio_state.hpp"
#include "core/check.hpp"

namespace tumble {
namespace {

constexpr std::ptrdiff_t most_loops = 32;

/// Calls `use` with a sound file's bytes, unless the file is still downloading, or has proved to be
/// missing or damaged.
template <class Use>
void with_file(Audio::State& state, std::string_view name, bool waits, Use use) {
  if (state.broken.contains(name)) return;
  try {
    if (const auto file = state.load(name, waits)) use(*file);
  } catch (const InputError& error) {
    warn(error.what());
    state.broken.emplace(name);
  }
}

/// Returns an effect, or null if it is not to be had.
std::shared_ptr<audio::Effect> effect_of(Audio::State& state, std::string_view name, bool waits) {
  if (!state.effects.contains(name) && state.full_name) {
    const auto preloaded = state.effects.find(state.full_name(name));
    if (preloaded != state.effects.end()) state.effects.emplace(name, preloaded->second);
  }
  if (!state.effects.contains(name)) {
    with_file(state, name, waits, [&](const Bytes& file) {
      state.effects.emplace(name, std::make_shared<audio::Effect>(file, name));
    });
  }
  const auto found = state.effects.find(name);
  return found == state.effects.end() ? nullptr : found->second;
}

void give_voice(Audio::State& state, Sound::State& sound, float fade) {
  const auto effect = effect_of(state, sound.name, false);
  if (!effect || !state.audible) return;
  sound.voice = std::make_shared<audio::Voice>(audio::open_stream(effect), sound.def.loop);
  sound.tell_voice();
  sound.voice->begin(sound.def.volume, fade);
  state.mixer.play(sound.voice);
}

}  // namespace

Audio::Audio(std::unique_ptr<State> state) : state_(std::move(state)) {}

Audio::~Audio() {
  for (const auto& sound : state_->sounds) sound->owner = nullptr;
}

Sound Audio::play(std::string_view name, const SoundDef& def) {
  return state_->play({.name = std::string{name}, .def = def});
}

Sound Audio::State::play(Sound::State sound) {
  check_sound(sound.def);
  const auto is_looping = [](const auto& each) { return each->def.loop && !each->has_ended; };
  if (sound.def.loop && std::count_if(sounds.begin(), sounds.end(), is_looping) >= most_loops)
    (*std::find_if(sounds.begin(), sounds.end(), is_looping))->stop(0);
  sound.owner = this;
  give_voice(*this, sound, sound.def.fade);
  if (sounds.size() == sounds.capacity()) drop_unreachable();
  return Sound{sounds.emplace_back(std::make_shared<Sound::State>(std::move(sound)))};
}

double Audio::State::seconds_of(std::string_view name) {
  const auto effect = effect_of(*this, name, true);
  return effect ? effect->seconds() : 0;
}

void Audio::State::tick() {
  for (const auto& sound : sounds) sound->tick();
  drop_unreachable();
}

void Audio::State::drop_unreachable() {
  std::erase_if(sounds, [](const std::shared_ptr<Sound::State>& sound) {
    if (sound.use_count() > 1 || (sound->def.loop && !sound->has_ended)) return false;
    if (sound->is_paused) sound->stop(0);
    return true;
  });
}

void Audio::play_music(std::string_view name, const MusicDef& def) {
  check::within("volume", def.volume, 0, audio::loudest);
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
    effects.emplace(name, std::make_shared<audio::Effect>(file, name)).first->second->seconds();
  } catch (const InputError&) {
    return;  // The file opened, so it is merely too long for a sound effect.
  }
}

void Audio::State::update() {
  for (const auto& sound : sounds) {
    const bool is_late = audible && sound->def.loop && !sound->voice && !sound->ticks_to_stop;
    if (is_late) give_voice(*this, *sound, std::max(sound->def.fade, audio::glide_seconds));
  }
  if (!awaited) return;
  with_file(*this, music, false, [this](const Bytes& file) {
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
