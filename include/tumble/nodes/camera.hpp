#pragma once

#include <optional>

#include <tumble/nodes/node_fields.hpp>

namespace tumble {

/// Describes an extra camera, which draws the world over the earlier cameras' views, as for a
/// minimap or a split screen. Its `at` is the world point in the middle of its view.
struct CameraDef {
  TUMBLE_NODE_POSITION;
  /// The magnification, as for `Camera::set_zoom`.
  float zoom = 1;
  /// The part of the screen that the camera draws on, in design pixels. The default means the whole
  /// screen.
  Rect viewport{};
  /// The colour with which the camera fills its view before it draws.
  Color background = transparent;
  /// A bit mask of the layers that the camera draws. It shows each node that is on any of them.
  /// Calling `set_layers` on the camera changes the mask.
  std::uint32_t layers = all_layers;
  /// If it is not empty, the camera renders to a texture of this name and of the viewport's size,
  /// instead of to the screen. The scene's sprites and shaders can show that image.
  std::string image{};
  /// The pixels of `image` per design pixel, up to 64. Unset means the same as the screen.
  std::optional<float> resolution{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

/// The settings of `Camera::follow`.
struct FollowDef {
  /// The offset from the target to the middle of the view, in design pixels.
  Vec2 offset{};
  /// The smoothing time: the seconds in which the camera closes about two thirds of its distance
  /// from the target. At 0 it follows rigidly.
  float lag = 0;
  /// The part of the world that the view must stay inside. Unset means no bounds.
  std::optional<Rect> within{};
};

/// A node that shows the part of the world around it. It moves, rotates and runs actions like any
/// other node.
class Camera : public Node {
 public:
  static const NodeType node_type;

  /// Gets or sets the magnification, which is one over the camera's scale. At 2, things look twice
  /// as large. A zoom outside 0.0001 to 10,000 is an `Error`.
  float zoom() const;
  void set_zoom(float zoom) const;
  /// Sets the part of the screen that the camera draws on, in design pixels. Pass no value for the
  /// whole screen. An empty rectangle is an `Error`.
  void set_viewport(std::optional<Rect> viewport) const;

  /// Makes the camera follow `target` until the target is removed, the connection is cancelled, or
  /// `follow` is called again. A target in another scene is an `Error`.
  Connection follow(const Node& target, const FollowDef& def = {}) const;

  /// Converts a point between screen coordinates, in design pixels, and the world as this camera
  /// shows it.
  Vec2 screen_to_world(Vec2 screen) const;
  Vec2 world_to_screen(Vec2 world) const;
};

}  // namespace tumble
