#include "app/scene_sounds.hpp"

#include "app/scene_state.hpp"

namespace tumble {
namespace {

/// The pan of a sound at the edge of the screen.
constexpr float pan_at_edge = 0.7F;
/// The seconds in which a loop fades once its node or scene has gone.
constexpr float parting_fade = 0.1F;

/// A blow is heard within this many ticks of the last one only if it is half as loud again.
constexpr int ticks_between_impacts = 3;
constexpr float spread_of_pitch = 0.08F;

/// Stops a loop whose node or scene has gone, unless the game is already fading it out.
void part_with(Sound::State& sound) {
  if (sound.def.loop && !sound.ticks_to_stop) sound.stop(parting_fade);
}

/// Chooses which of a tick's blows to sound. A collapsing tower has hundreds, which played together
/// would be one roar.
struct ImpactChooser {
  struct Blow {
    float loudness = 0;
    Vec2 point{};
  };

  void hear(Blow blow) {
    if (blow.loudness > loudest.loudness) loudest = blow;
  }
  std::optional<Blow> choose() {
    const Blow blow = std::exchange(loudest, {});
    ticks_to_wait = std::max(0, ticks_to_wait - 1);
    if (blow.loudness <= (ticks_to_wait > 0 ? 1.5F * last_loudness : 0)) return std::nullopt;
    ticks_to_wait = ticks_between_impacts;
    last_loudness = blow.loudness;
    return blow;
  }

  Blow loudest;
  float last_loudness = 0;
  int ticks_to_wait = 0;
  /// The pitches have chance of their own, so that sound leaves the game's alone.
  Random random{1};
  Connection hearing;
  Connection sounding;
};

}  // namespace

SceneSounds::~SceneSounds() {
  for (const Playing& each : playing_) {
    part_with(Sound::State::of(each.sound));
  }
}

void SceneSounds::place(Sound::State& sound, Vec2 point, bool is_in_hud) const {
  if (!is_in_hud)
    point = tree_.view(Tree::main_camera, tree_.transform(Tree::main_camera)).point(point);
  // The screen runs from -1 to 1. A sound fades beyond that, and is silent a whole screen away.
  const Vec2 place = (point - tree_.visible.center()) / tree_.visible.size() * 2;
  const float beyond = std::max(std::abs(place.x), std::abs(place.y)) - 1;
  const bool is_heard = std::abs(place.x) + std::abs(place.y) < 6;
  sound.nearness = is_heard ? std::clamp(1 - beyond / 2, 0.0F, 1.0F) : 0;
  sound.side = is_heard ? place.x * pan_at_edge : 0;
}

void SceneSounds::follow(Sound::State& sound, const Node& node) const {
  place(sound, node.to_world({}), tree_.is_in_hud(Tree::index_of(node)));
}

Sound SceneSounds::play(std::string_view name, const SoundDef& def, const Node& node) {
  Sound::State state{.name = std::string{name}, .def = def};
  if (node != Node{}) {
    if (&Tree::of(node) != &tree_) throw Error("a sound can follow only a node of its own scene");
    follow(state, node);
  }
  Sound sound = audio_.play(std::move(state));
  if (def.loop || node != Node{}) playing_.push_back({sound, node});
  return sound;
}

void SceneSounds::play_at(std::string_view name, const SoundDef& def, Vec2 point) {
  Sound::State state{.name = std::string{name}, .def = def};
  place(state, point, false);
  if (state.nearness > 0) audio_.play(std::move(state));
}

void SceneSounds::update(bool is_running) {
  std::erase_if(playing_, [&](const Playing& each) {
    Sound::State& sound = Sound::State::of(each.sound);
    if (each.node != Node{} && !each.node.alive()) {
      part_with(sound);
      return true;
    }
    if (each.node.alive()) follow(sound, each.node);
    sound.is_held = sound.def.loop && !is_running && !sound.ticks_to_stop;
    sound.tell_voice();
    if (sound.def.loop) return sound.has_ended;
    const auto found = audio_.effects.find(sound.name);
    return !sound.voice ||
           sound.progress > (found == audio_.effects.end() ? audio::longest_effect_seconds
                                                           : found->second->known_seconds());
  });
}

Sound Scene::play_sound(std::string_view name, const SoundDef& def, const Node& from) {
  return state_.sounds.play(name, def, from);
}

Connection Scene::sound_impacts(std::string name, const ImpactSoundDef& def) {
  check_sound({.volume = def.volume, .pitch = def.pitch});
  const float quietest =
      check::not_negative("quietest", def.quietest.value_or(state_.pixels_per_metre));
  const float loudest =
      check::not_negative("loudest", def.loudest.value_or(25 * state_.pixels_per_metre));
  if (loudest <= quietest)
    throw Error("`loudest` ({}) must be more than `quietest` ({})", loudest, quietest);
  const auto chooser = std::make_shared<ImpactChooser>();
  chooser->hearing = world().on_impact(
      [=, tag = def.tag](const Body& one, const Body& other, const Impact& impact) {
        const auto has_tag = [&tag](const Body& body) { return body.alive() && body.tag() == tag; };
        if (tag.empty() || has_tag(one) || has_tag(other))
          chooser->hear(
              {std::min((impact.speed - quietest) / (loudest - quietest), 1.0F), impact.point});
      });
  chooser->sounding = state_.tree.settled.connect([this, chooser, name = std::move(name), def] {
    if (!chooser->hearing.active()) return chooser->sounding.cancel();
    const auto blow = chooser->choose();
    if (!blow) return;
    const float pitch = def.pitch * chooser->random.range(1 - spread_of_pitch, 1 + spread_of_pitch);
    state_.sounds.play_at(
        name, {.volume = def.volume * blow->loudness, .pitch = std::clamp(pitch, 0.125F, 8.0F)},
        blow->point);
  });
  return chooser->hearing;
}

}  // namespace tumble
