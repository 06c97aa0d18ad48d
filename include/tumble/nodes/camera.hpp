#pragma once

#include <optional>

#include <tumble/nodes/node_fields.hpp>

namespace tumble {

/// One more view of the world, drawn over the earlier ones: a map, or half of a split screen.
/// Its `at` is the point of the world in the middle of the view.
struct CameraDef {
  TUMBLE_NODE_POSITION;
  float zoom = 1;
  /// Where on the screen it draws, in design pixels. Unset means all over it.
  Rect viewport{};
  Color background = transparent;
  /// It shows the nodes that share one of these bits. A camera's `set_layers` changes them.
  std::uint32_t layers = all_layers;
  /// If given, it draws not on the screen but on an image of this name and of the viewport's size,
  /// which the scene's sprites and shaders can show.
  std::string image{};
  /// That image's pixels to a design pixel. Unset follows the screen.
  std::optional<float> resolution{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

struct FollowDef {
  /// From the target to the middle of the view.
  Vec2 offset{};
  /// Seconds in which it closes about two thirds of the gap. 0 is rigid.
  float lag = 0;
  /// The part of the world that the view must stay inside.
  std::optional<Rect> within{};
};

/// A node that shows the world round it. It moves, turns and runs actions like any other.
class Camera : public Node {
 public:
  static const NodeType node_type;

  /// 2 shows things twice as large. It is one over the camera's scale.
  float zoom() const;
  void set_zoom(float zoom) const;
  /// Unset means the whole screen.
  void set_viewport(std::optional<Rect> viewport) const;

  /// Keeps to `target` until that is removed, the connection is cancelled or it follows another.
  Connection follow(const Node& target, const FollowDef& def = {}) const;

  Vec2 screen_to_world(Vec2 screen) const;
  Vec2 world_to_screen(Vec2 world) const;
};

}  // namespace tumble
