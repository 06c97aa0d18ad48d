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
  /// Returns the time left over if it finished, in which case it is ready to begin again.
  virtual std::optional<Duration> advance(const Target& target, Duration time) = 0;
};

/// A scene's actions, advanced in the order in which they were started.
class RunningActions {
 public:
  Connection start(const Node& node, const Action& action);
  void tick();

 private:
  struct Run {
    ActionStep::Target target;
    std::unique_ptr<ActionStep> step;
  };
  std::vector<std::shared_ptr<Run>> runs_;
};

}  // namespace tumble
