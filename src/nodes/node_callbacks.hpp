#pragma once

#include <vector>

#include <tumble/nodes/node.hpp>

#include "core/signal.hpp"

// The components that hold a game's own callbacks and data.
namespace tumble {

/// What ends when a node is removed.
struct NodeCallbacks {
  NodeCallbacks() = default;
  NodeCallbacks(const NodeCallbacks&) = delete;
  NodeCallbacks& operator=(const NodeCallbacks&) = delete;
  ~NodeCallbacks() {
    for (const Connection& action : actions) action.cancel();
    for (const Connection& connection : owned) connection.cancel();
  }

  std::vector<Connection> actions;
  std::vector<Connection> owned;
  Signal<> removing;
};

/// Makes a node hear presses.
struct PressTarget {
  Signal<const Pointer&> pressed;
  /// If this is not zero, the node takes over each press on a descendant that sets off along it.
  Vec2 drag_axis;
  /// Whether the node takes the presses that would go to its descendants.
  bool catches_presses = false;
  /// The size that shows, if the node can be pressed across more than that.
  std::optional<Vec2> face;
};

struct NodeData {
  std::any value;
};

}  // namespace tumble
