#pragma once

#include <bitset>

#include <tumble/app/game.hpp>

#include "app/body_attachments.hpp"
#include "app/jobs.hpp"
#include "app/timers.hpp"
#include "core/signal.hpp"
#include "nodes/pointer_router.hpp"
#include "platform/key_table.hpp"
#include "ui/controls.hpp"

namespace tumble {

/// What each scene needs of its game.
struct SceneResources {
  const GameDef& def;
  AssetCache& assets;
  const Phrases& phrases;
  /// The game's tick, for messages.
  const std::int64_t& ticks;
};

/// What stands behind a `Scene`, and its part of the tick.
class SceneState {
 public:
  SceneState(std::string scene_name, const SceneResources& game);
  ~SceneState();

  /// Frees what has been removed or cancelled. `begin_tick` does so too; this is for a scene that
  /// is covered.
  void drop_ended();
  /// Call at the start of a game tick, before anything can move. `running` is false if the game
  /// itself is holding the scene still.
  void begin_tick(bool running);
  /// Runs the steps that the time scale makes due.
  void advance();
  /// Lays out what follows the screen or the focus. Call it once the game's code has run.
  void arrange(const InputState& input);
  /// Where between its two remembered states the scene is, when the game is this far between ticks.
  float between(float game_between) const;
  /// Returns a hash of play in the scene. Its nodes are only looks, and are left out.
  std::uint64_t hash() const;
  /// A scene hears a key go up only if it heard it go down.
  void hear_key(Key key, bool down);
  /// Cancels its pointers and releases its keys.
  void end_presses();

  std::string name;
  std::any arguments;
  Color background;
  float pixels_per_metre;
  physics::World world;
  Tree tree;
  BodyAttachments attachments{tree, world};
  PointerRouter pointers{tree};
  Controls controls{tree};
  Timers timers;
  Jobs jobs;
  std::int64_t steps = 0;
  bool paused = false;
  float time_scale = 1;

  /// Just before each step of the world.
  Signal<> stepping;
  Signal<Key, bool> keyed;
  Signal<bool> focused;
  Signal<> resized;
  Signal<> entered;
  Signal<> left;
  std::vector<std::function<std::uint64_t()>> hashed_play;
  std::vector<std::shared_ptr<void>> kept;
  Scene scene{*this};

 private:
  void step();

  std::bitset<platform::key_count> keys_down_;
  /// For this game tick.
  int steps_due_ = 0;
  float scale_now_ = 0;
  /// The part of a step that has been earned but not taken.
  float carried_ = 0;
  /// How many steps lie between the tree's two remembered states.
  int steps_spanned_ = 0;
};

}  // namespace tumble
