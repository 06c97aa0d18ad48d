#pragma once

#include <memory>
#include <string_view>

namespace tumble {

struct SoundDef {
  float volume = 1;
  /// 2 is an octave higher and half as long. From 1/8 to 8.
  float pitch = 1;
  /// From -1, left, to 1.
  float pan = 0;
};

struct MusicDef {
  float volume = 1;
  bool loop = true;
  /// Seconds over which it takes over from the music before.
  float fade = 0;
};

enum class Volume { master, effects, music };

/// Plays WAV, Ogg Vorbis and MP3 assets. Sound never affects play: a missing or damaged file is one
/// warning, and with no sound device the game runs in silence.
class Audio {
 public:
  struct State;
  explicit Audio(std::unique_ptr<State> state);
  ~Audio();

  /// Up to 32 effects overlap; one more replaces the oldest.
  void play(std::string_view name, const SoundDef& def = {});
  /// Decoded as it plays. Asking for the music that is already playing only changes its volume.
  void play_music(std::string_view name, const MusicDef& def = {});
  void stop_music(float fade = 0);

  /// From 0 to 1.
  float volume(Volume which) const;
  void set_volume(Volume which, float volume);

 private:
  std::unique_ptr<State> state_;
};

}  // namespace tumble
