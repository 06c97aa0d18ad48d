#pragma once

#include <functional>
#include <memory>
#include <vector>

#include <tumble/core/color.hpp>
#include <tumble/core/ease.hpp>
#include <tumble/core/geometry.hpp>

namespace tumble {

class ActionStep;

/// A recipe for changing a node over time. One action can be run on many nodes, and many times.
class Action {
 public:
  explicit Action(std::shared_ptr<const ActionStep> recipe) : recipe_(std::move(recipe)) {}

 private:
  friend ActionStep;
  std::shared_ptr<const ActionStep> recipe_;
};

/// `_to` heads for a value from wherever the node is when the step begins. `_by` adds to whatever
/// else is moving the node, so several can run at once.
namespace act {

Action move_to(Vec2 position, float seconds, Ease ease = Ease::linear);
Action move_by(Vec2 offset, float seconds, Ease ease = Ease::linear);
Action scale_to(float scale, float seconds, Ease ease = Ease::linear);
Action scale_to(Vec2 scale, float seconds, Ease ease = Ease::linear);
Action scale_by(float factor, float seconds, Ease ease = Ease::linear);
/// Turns the shorter way round.
Action rotate_to(float degrees, float seconds, Ease ease = Ease::linear);
Action rotate_by(float degrees, float seconds, Ease ease = Ease::linear);
Action fade_to(float opacity, float seconds, Ease ease = Ease::linear);
Action tint_to(Color tint, float seconds, Ease ease = Ease::linear);

Action delay(float seconds);
Action call(std::function<void()> callback);
Action remove();

Action sequence(const std::vector<Action>& actions);
/// Lasts as long as the longest.
Action together(const std::vector<Action>& actions);
Action repeat(const Action& action, int times);
/// For ever. An action that takes no time is repeated once a tick.
Action repeat(const Action& action);

}  // namespace act
}  // namespace tumble
