#pragma once

#include <any>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <tumble/nodes/pen.hpp>

#include "gfx/font.hpp"
#include "gfx/mesh.hpp"

namespace tumble {

/// Something outside the tree that moves a node: its body. It goes when the node does.
class Driver {
 public:
  virtual ~Driver() = default;
  /// The game has moved the node, or turned it.
  virtual void moved(bool teleported) = 0;
  virtual void turned() = 0;
  virtual void tagged(std::string_view tag) = 0;
  virtual Vec2 velocity() const = 0;
  virtual void set_velocity(Vec2 velocity) = 0;
  virtual float spin() const = 0;
  virtual void set_spin(float spin) = 0;
};

struct MeshContent {
  gfx::Mesh body;
  gfx::Mesh outline;
};

struct LabelContent {
  std::string text;
  const gfx::Font* font;
  float font_size;
  float align;
  gfx::Layout layout{};
};

struct CameraContent {
  std::optional<Rect> viewport{};
  Color background = transparent;
  Connection following{};
};

/// Shared, as the callback may remove its own node.
using CanvasContent = std::shared_ptr<const std::function<void(Pen&)>>;

/// All that most nodes never have, kept off the packed arrays.
struct Extras {
  struct Child {
    std::uint32_t index;
    /// The low half of the child's serial. If that has changed, the child has left.
    std::uint32_t serial;
  };

  std::vector<Child> children;
  /// Whether `children` is in drawing order and has only present ones.
  bool children_tidy = true;
  Color outline_color = transparent;
  float outline_width = 0;
  std::variant<std::monostate, MeshContent, LabelContent, CameraContent, CanvasContent> content;

  std::unique_ptr<Driver> driver;
  std::vector<Connection> actions;
  std::vector<Connection> owned;
  Signal<const Pointer&> pressed;
  Signal<> removing;
  std::any data;
  /// For the engine's own widgets.
  std::shared_ptr<void> widget;

  /// Ends its callbacks and actions.
  void silence() {
    for (const Connection& action : actions) action.cancel();
    for (const Connection& connection : owned) connection.cancel();
    pressed.clear();
    removing.clear();
  }
};

}  // namespace tumble
