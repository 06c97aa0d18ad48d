#pragma once

#include <optional>
#include <vector>

#include <tumble/nodes/node.hpp>

#include "app/input.hpp"

namespace tumble {

class Director;

/// Drops the second tap of a double tap, if the first has put something else under the finger. It
/// stands before the recording, so a replay holds only the taps that the game got.
class DoubleTapGuard {
 public:
  /// A press that follows a tap by fewer ticks than this is taken for a press of its own.
  explicit DoubleTapGuard(int shortest_gap = 0) : shortest_gap_(shortest_gap) {}

  /// Call with each tick's input, just before the tick.
  void filter(const Director& director, std::vector<Input>& inputs);

 private:
  /// What a press at one place would go to.
  struct Target {
    /// The scene's root, if no node would take the press.
    Node node;
    Node root;
    bool is_control = false;
    /// Higher for a node that was made later; 0 for the scene.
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
  /// What came in one tick with the end of the first tap, and waits to see what that tap did.
  std::vector<Input> delayed_;
};

}  // namespace tumble
