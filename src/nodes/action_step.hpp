#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <tumble/nodes/node.hpp>

#include "core/duration.hpp"

namespace tumble {

/// A part of an action. An `Action` holds one that is never run, and each run gets a copy.
class ActionStep {
 public:
  /// One run of an action. Both may change during any callback.
  struct Target {
    Node node;
    bool active = true;
  };

  virtual ~ActionStep() = default;
  static std::unique_ptr<ActionStep> copy_of(const Action& action) {
    return action.recipe_->copy();
  }

  /// Of a step that has not begun.
  virtual std::unique_ptr<ActionStep> copy() const = 0;
  /// How many steps it is made of, with itself.
  virtual std::size_t size() const { return 1; }
  /// Returns the time left over if it finished, in which case it is ready to begin again.
  virtual std::optional<Duration> advance(const Target& target, Duration time) = 0;
};

/// A scene's actions, advanced in the order in which they were started.
class RunningActions {
 public:
  Connection start(const Node& node, const Action& action);
  void tick();
  /// Destroys the runs that have ended, if any has started since that was last done, as in a scene
  /// that is paused. Call it when no callback is running.
  void drop_ended();

 private:
  struct Run {
    ActionStep::Target target;
    std::unique_ptr<ActionStep> step;
  };

  void sweep();

  std::vector<std::shared_ptr<Run>> runs_;
  std::size_t kept_by_sweep_ = 0;
};

}  // namespace tumble
