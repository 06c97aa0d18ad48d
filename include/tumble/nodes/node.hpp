#pragma once

#include <any>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <tumble/core/blend.hpp>
#include <tumble/core/color.hpp>
#include <tumble/core/connection.hpp>
#include <tumble/core/geometry.hpp>
#include <tumble/core/handle.hpp>
#include <tumble/gfx/shader.hpp>
#include <tumble/nodes/action.hpp>
#include <tumble/nodes/pointer.hpp>

namespace tumble {

class Tree;
struct NodeType;

/// An edge or corner for a node to keep to. A definition that has a `dock` and no `parent` makes a
/// child of the HUD.
enum class Dock {
  none,
  top_left,
  top,
  top_right,
  left,
  center,
  right,
  bottom_left,
  bottom,
  bottom_right
};

inline constexpr std::uint32_t all_layers = 0xffffffff;

/// A handle to something in a scene: cheap to copy, and an `Error` to use once that thing is
/// removed or its scene is gone. Like a pointer, a const handle can still change its node.
class Node {
 public:
  /// Each class of handle has one of these, which tells the engine its kind.
  static const NodeType node_type;

  Node() = default;

  /// Returns this node as a handle of its own class, as in `scene.find("score").as<Label>()`. It
  /// returns nothing if the node is of another kind, or is gone.
  template <class Handle>
  std::optional<Handle> as() const {
    if (!is_a(Handle::node_type)) return std::nullopt;
    Handle handle;
    static_cast<Node&>(handle) = *this;
    return handle;
  }

  bool alive() const;
  /// Removes it now, with its children, body, actions and callbacks. Safe in any callback, and does
  /// nothing if it is already gone.
  void remove() const;

  /// Where its anchor is, from its parent's anchor.
  Vec2 position() const;
  /// Frames between this tick and the next show it on its way.
  void set_position(Vec2 position) const;
  /// Puts it there with no frame in between, and so no streak.
  void teleport(Vec2 position) const;
  float rotation() const;
  void set_rotation(float degrees) const;
  /// A negative scale mirrors. A body is never scaled.
  Vec2 scale() const;
  void set_scale(Vec2 scale) const;
  void set_scale(float scale) const;

  /// Added to the position and rotation each tick, in px/s and degrees/s; or its body's own.
  Vec2 velocity() const;
  void set_velocity(Vec2 velocity) const;
  float spin() const;
  void set_spin(float spin) const;

  /// Before scaling. Labels, lines and polygons take theirs from their content, and cannot be set.
  Vec2 size() const;
  void set_size(Vec2 size) const;
  /// The point of its content that sits at its position: {0, 0} is the lower left, and {0.5, 0.5}
  /// the centre.
  Vec2 anchor() const;
  void set_anchor(Vec2 anchor) const;

  /// The paint of a shape, curve, label or panel, which is its own. For any other node, its tint.
  Color color() const;
  void set_color(Color color) const;
  /// Tint and opacity multiply its own paint and that of all its descendants.
  Color tint() const;
  void set_tint(Color tint) const;
  float opacity() const;
  void set_opacity(float opacity) const;
  /// A hidden node hides its descendants, and none of them can be pressed.
  bool visible() const;
  void set_visible(bool visible) const;
  /// Siblings are drawn in rising z, then oldest first. A negative z goes behind the parent.
  int z() const;
  void set_z(int z) const;
  /// Keeps it `margin` inside the safe area, or inside its parent if that is not a root, as their
  /// sizes change.
  void dock(Dock dock, float margin = 0) const;

  /// These three apply to its descendants too, unless they have their own. An empty shader, or no
  /// layers, means its parent's.
  void set_blend(Blend blend) const;
  void set_shader(const Shader& shader) const;
  /// A bit for each layer that it is on; all start on layer 1. A camera shows only its own layers.
  void set_layers(std::uint32_t layers) const;
  /// Shows its descendants, and lets them be pressed, only inside its own size and rounded corners.
  void set_clips(bool clips) const;
  /// How fast it passes as a camera moves: 0 stays with the camera, and 1 is usual. Only its
  /// picture moves.
  void set_parallax(Vec2 factor) const;

  Node parent() const;
  /// Keeps its position, rotation and scale, which now count from the new parent.
  void set_parent(const Node& parent) const;
  /// In drawing order.
  std::vector<Node> children() const;
  Vec2 to_world(Vec2 local) const;
  Vec2 to_local(Vec2 world) const;
  /// The upright box round its own content, in the world.
  Rect bounds() const;

  std::string tag() const;
  void set_tag(std::string_view tag) const;
  /// For the game's own use: `node.data() = Enemy{}`, `std::any_cast<Enemy&>(node.data())`. It
  /// outlasts the node to the end of the tick, so it may remove its own node.
  std::any& data() const;

  /// Starts an action, beside any that are running. The connection is active until it ends.
  Connection run(const Action& action) const;
  void stop_actions() const;

  Connection on_tick(std::function<void()> callback) const;
  /// Hears the presses that begin on its content, unless a listening node is drawn over it there.
  Connection on_pointer(std::function<void(const Pointer&)> callback) const;
  /// Called just before it is removed, but not when its whole scene goes.
  Connection on_remove(std::function<void()> callback) const;
  /// Cancels a timer or callback when this node, or its scene, goes.
  void own(Connection connection) const;

  friend bool operator==(const Node&, const Node&) = default;

 private:
  friend Tree;
  bool is_a(const NodeType& type) const;

  detail::Handle<Tree> handle_;
};

}  // namespace tumble
