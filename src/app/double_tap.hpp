#pragma once

#include <optional>
#include <vector>

#include <tumble/nodes/node.hpp>

#include "app/input.hpp"

namespace tumble {

class Director;

/// Drops the second tap of a double tap, if the first has put something else under the finger. It
/// filters input before it is recorded, so a replay holds only the taps that the game received.
class DoubleTapGuard {
 public:
  /// A press that follows a tap by fewer than `shortest_gap` ticks never counts as a second tap.
  explicit DoubleTapGuard(int shortest_gap = 0) : shortest_gap_(shortest_gap) {}

  /// Filters one tick's input in place. Call it just before every tick.
  void filter(const Director& director, std::vector<Input>& inputs);

 private:
  /// The node that would receive a press at some point.
  struct Target {
    /// The node that would take the press, or the scene's root if none would.
    Node node;
    Node root;
    bool is_control = false;
    /// The node's serial, which is higher for a node that was attached later. It is 0 for the
    /// scene.
    std::uint64_t serial = 0;
  };

  struct Press {
    Input down;
    Target target{};
    std::int64_t began = 0;
    std::optional<std::int64_t> ended{};
  };

  static Target target_at(const Director& director, Vec2 at);
  bool is_second_tap(const Director& director, const Input& down) const;
  bool is_misled(const Director& director, Vec2 at) const;
  void take(const Director& director, const Input& input, std::vector<Input>& passed);

  int shortest_gap_;
  /// The latest press that the game got, unless it became a drag.
  std::optional<Press> first_;
  /// A press that is kept from the game, until it proves to be a drag or a long press.
  std::optional<Press> second_;
  /// Input that came in the same tick as the end of the first tap. It is delayed by a tick, until
  /// the effect of that tap is known.
  std::vector<Input> delayed_;
};

}  // namespace tumble
