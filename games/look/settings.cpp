#include "look/settings.hpp"

#include "look/menu.hpp"
#include "look/palette.hpp"

namespace look {
namespace {

using tumble::Key;
using tumble::Volume;

constexpr const char* calm_key = "reduced motion";

struct Channel {
  const char* name;
  const char* muted_key;
  const char* level_key;
  Volume volume;
  Key key;
  Key pad_button;
  float x;
};
constexpr std::array<Channel, 2> channels{{{"Sound", "muted/effects", "volume/effects",
                                            Volume::effects, Key::n, Key::pad_left_shoulder, -135},
                                           {"Music", "muted/music", "volume/music", Volume::music,
                                            Key::m, Key::pad_right_shoulder, 135}}};

const Channel& channel_of(Volume which) { return channels[which == Volume::music ? 1 : 0]; }

}  // namespace

float loudness(const tumble::Game& game, Volume which) {
  const Channel& channel = channel_of(which);
  if (game.saved(channel.muted_key).boolean()) return 0;
  return static_cast<float>(std::clamp(game.saved(channel.level_key).number(1), 0.0, 1.0));
}

void set_loudness(tumble::Game& game, Volume which, float level) {
  const Channel& channel = channel_of(which);
  game.save(channel.muted_key, level == 0);
  // Never save a level of 0, so that unmuting with the switch always brings the sound back.
  game.save(channel.level_key, level == 0 ? 0.5F : level);
  apply_sound_settings(game);
}

void apply_sound_settings(tumble::Game& game) {
  for (const Channel& channel : channels) {
    const float level = loudness(game, channel.volume);
    // Perceived loudness is not linear, so the level is squared.
    game.audio().set_volume(channel.volume, level * level);
  }
}

void add_sound_switches(tumble::Game& game, tumble::Scene& scene, const tumble::Node& parent) {
  for (const Channel& channel : channels) {
    const auto change = [&game, &channel](bool on) {
      game.save(channel.muted_key, !on);
      apply_sound_settings(game);
      game.audio().play(tap_sound);
    };
    scene.toggle({.text = channel.name,
                  .on = !game.saved(channel.muted_key).boolean(),
                  .at = {channel.x, 0},
                  .font_size = 34,
                  .color = blue,
                  .ink = ink,
                  .keys = {channel.key, channel.pad_button},
                  .on_change = change,
                  .tag = channel.name,
                  .parent = parent});
  }
}

bool is_calm(const tumble::Game& game) {
  return game.saved(calm_key).boolean(game.preferences().reduced_motion);
}

void set_calm(tumble::Game& game, bool calm) { game.save(calm_key, calm); }

}  // namespace look
