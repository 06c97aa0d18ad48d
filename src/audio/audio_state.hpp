#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include <tumble/audio/audio.hpp>

#include "audio/effect.hpp"
#include "audio/mixer.hpp"
#include "audio/sound_state.hpp"

namespace tumble {

/// The implementation of `Audio`: the mixer, the sound effects and the current music.
struct Audio::State {
  /// Returns a named file's contents. While the file is downloading it returns nothing, unless it
  /// `waits`. It may throw an `InputError`.
  std::function<std::optional<Bytes>(std::string_view, bool waits)> load{};
  /// Returns the name under which a file is preloaded, such as "assets/pop.wav" for "pop.wav".
  std::function<std::string(std::string_view)> full_name{};
  /// Whether anything plays the mixer's output. If not, sound effects are loaded but not played.
  bool audible = false;
  audio::Mixer mixer{};
  std::array<float, 3> volumes{1, 1, 1};
  std::map<std::string, std::shared_ptr<audio::Effect>, std::less<>> effects{};
  /// The missing or damaged files that have already had a warning.
  std::set<std::string, std::less<>> broken{};
  std::string music{};
  /// The settings for `music`, while it has been asked for but has not started.
  std::optional<MusicDef> awaited{};
  /// The sounds that a game can still change, or that loop, oldest first.
  std::vector<std::shared_ptr<Sound::State>> sounds{};

  /// Starts a sound that has its name and settings.
  Sound play(Sound::State sound);
  /// Returns the length of an effect, waiting for its file if need be. A missing or damaged one has
  /// none.
  double seconds_of(std::string_view name);
  /// Counts one tick of the game, for each sound.
  void tick();
  /// Forgets the sounds that no handle is left to, apart from loops that go on.
  void drop_unreachable();
  /// Decodes an effect ahead of its first use.
  void prepare(const std::string& name, const Bytes& file);
  /// Starts the awaited music and loops, if their files have arrived and they can be heard. Call it
  /// each frame.
  void update();
};

}  // namespace tumble
