#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "app/input.hpp"
#include "app/scene_state.hpp"
#include "core/signal.hpp"

namespace tumble {

/// The scene stack, and the order of a tick.
class Director {
 public:
  enum class Switch { go, push, pop };

  /// What came of a press of `Key::back`.
  enum class Back { handled, paused, leaves };

  /// A transition under way, and the scenes that were in sight before it, bottom first.
  struct Change {
    Transition::Kind kind = Transition::cut;
    std::vector<SceneState*> from{};
    /// Those of them that are no longer on the stack.
    std::vector<std::unique_ptr<SceneState>> leaving{};
    float ticks = 0;
    float elapsed = 0;
  };

  Director(const GameDef& def, AssetCache& assets, const Phrases& phrases)
      : resources_{def, assets, phrases, ticks} {}

  void define(std::string name, std::function<void(Scene&)> build);
  void request(Switch how, std::string_view scene, Transition transition, std::any arguments = {});
  /// Builds the first scene.
  void start();
  void tick(std::span<const Input> inputs);
  void end_scenes();

  bool has_scene() const { return !stack_.empty(); }
  SceneState& top() const { return *stack_.back(); }
  /// The scenes that show, bottom first.
  void in_sight(std::vector<SceneState*>& scenes) const;
  const Change& change() const { return change_; }
  /// Whether scenes and sound are held still for want of focus.
  bool held_still() const { return !input.focused && resources_.def.pause_without_focus; }
  Signal<>& hook(Hook which) { return hooks_.at(static_cast<std::size_t>(which)); }
  /// These two return a hash of play in every scene, and of every scene's nodes.
  std::uint64_t hash() const;
  std::uint64_t node_hash() const;

  InputState input;
  std::int64_t ticks = 0;
  bool is_ticking = false;
  bool quitting = false;
  Signal<const std::string&> linked;
  Signal<Shared> shared;
  /// The first brings the saves up to date before the tick, and the second tells the game each key.
  Signal<const Value&> saves_arrived;
  Signal<const std::string&> saves_changed;
  /// Taken by whatever is running the game.
  std::optional<Back> back;

 private:
  struct Recipe {
    std::string name;
    std::shared_ptr<std::function<void(Scene&)>> build;
  };
  struct Request {
    Switch how;
    Recipe recipe;
    Transition transition;
    std::any arguments{};
  };

  void deliver(const Input& event);
  Back go_back();
  void switch_scenes();
  void carry_out(const Request& request);

  SceneResources resources_;
  std::vector<Recipe> recipes_;
  std::vector<Request> requests_;
  std::array<Signal<>, static_cast<std::size_t>(Hook::after_draw) + 1> hooks_;
  std::vector<std::unique_ptr<SceneState>> stack_;
  Change change_;
  /// These two count from the player's last other press.
  int backs_in_a_row_ = 0;
  bool is_paused_by_back_ = false;
};

}  // namespace tumble
