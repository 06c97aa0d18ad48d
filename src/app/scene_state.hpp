#pragma once

#include <bitset>

#include <tumble/app/game.hpp>

#include "app/body_attachments.hpp"
#include "app/jobs.hpp"
#include "app/scene_actions.hpp"
#include "app/scene_sounds.hpp"
#include "app/timers.hpp"
#include "core/signal.hpp"
#include "nodes/gestures.hpp"
#include "nodes/pointer_router.hpp"
#include "platform/key_table.hpp"
#include "ui/controls.hpp"

namespace tumble {

/// The parts of the game that all of its scenes share.
struct SceneResources {
  const GameDef& def;
  AssetCache& assets;
  const Phrases& phrases;
  /// The game's tick counter, for error messages.
  const std::int64_t& ticks;
  const InputState& input;
  ActionMap& action_map;
  Audio::State& audio;
  GameState& whole;
};

/// The private implementation of `Scene`. It owns the scene's nodes, physics world, controls,
/// timers and jobs, and steps them.
class SceneState {
 public:
  SceneState(std::string scene_name, const SceneResources& resources);
  ~SceneState();

  /// Frees what has been removed or cancelled. `begin_tick` does so too, so call this only for a
  /// scene that is covered by another and gets no tick.
  void drop_ended();
  /// Starts the scene's tick. Call it before anything can move. `running` is false if the game has
  /// paused all scenes for lack of focus.
  void begin_tick(bool running);
  /// Runs the steps that the time scale makes due.
  void advance();
  /// Places the docked nodes and the focus ring. Call it once the game's code has run.
  void arrange(const InputState& input);
  /// Converts the game's interpolation fraction between ticks to the scene's own, which differs
  /// when the scene is paused or has a time scale.
  float between(float game_between) const;
  /// Returns a hash of the scene's gameplay state. Nodes are only visual, so they are left out.
  std::uint64_t hash() const;
  /// Delivers a key. A scene receives a key's release only if it received the press. Returns
  /// whether a control took the key.
  bool hear_key(Key key, bool down);
  /// Cancels the scene's pointer presses and releases its held keys.
  void end_presses();

  const SceneResources& game;
  std::string name;
  std::any arguments;
  Color background;
  float pixels_per_metre;
  physics::World world;
  Tree tree;
  BodyAttachments attachments{tree, world};
  PointerRouter pointers{tree};
  Controls controls{tree};
  PinchFilter pinches;
  SceneActions actions{game.action_map, game.input, controls};
  InputCapture capture;
  SceneSounds sounds{game.audio, tree};
  Timers timers;
  Jobs jobs;
  std::int64_t steps = 0;
  bool paused = false;
  float time_scale = 1;
  bool pauses_on_turn = true;

  Signal<Key, bool> keyed;
  Signal<const Wheel&> wheeled;
  /// Fires with a gamepad's number, and whether it has come or gone.
  Signal<int, bool> pad_changed;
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
  /// The steps that are due in this game tick, and the time scale that applies to it.
  int steps_due_ = 0;
  float scale_now_ = 0;
  /// The fraction of a step that carries over to the next tick.
  float carried_ = 0;
  /// How many steps lie between the tree's two remembered states.
  int steps_spanned_ = 0;
};

}  // namespace tumble
