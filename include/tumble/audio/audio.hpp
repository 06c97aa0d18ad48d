#pragma once

#include <memory>
#include <string_view>

namespace tumble {

/// The settings for playing a sound effect.
struct SoundDef {
  /// The gain, from 0 to 16. At 1 the sound plays as it was recorded.
  float volume = 1;
  /// The playback speed, from 1/8 to 8. At 2 the sound is an octave higher and half as long.
  float pitch = 1;
  /// The stereo position, from -1 (left) to 1 (right).
  float pan = 0;
};

/// The settings for playing music.
struct MusicDef {
  /// The gain, from 0 to 16. At 1 the music plays as it was recorded.
  float volume = 1;
  bool loop = true;
  /// The length in seconds of the crossfade from the previous music.
  float fade = 0;
};

/// The volume controls. `master` multiplies the other two.
enum class Volume { master, effects, music };

/// Plays WAV, Ogg Vorbis and MP3 assets. Sound never affects play: a missing or damaged file gives
/// one warning, and with no sound device the game runs in silence. A setting that is out of range
/// is an `Error`.
class Audio {
 public:
  struct State;
  /// For the engine's use. A game gets its audio from `Game::audio`.
  explicit Audio(std::unique_ptr<State> state);
  ~Audio();

  /// Plays a sound effect. Up to 32 effects play at once, and one more replaces the oldest.
  void play(std::string_view name, const SoundDef& def = {});
  /// Streams music in place of the current music. If the same music is already playing, this only
  /// fades it to the new volume.
  void play_music(std::string_view name, const MusicDef& def = {});
  /// Stops the music, fading it out over `fade` seconds.
  void stop_music(float fade = 0);

  /// Gets or sets a volume control, from 0 to 1.
  float volume(Volume which) const;
  void set_volume(Volume which, float volume);

 private:
  std::unique_ptr<State> state_;
};

}  // namespace tumble
