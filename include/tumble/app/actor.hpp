#pragma once

#include <optional>

#include <tumble/nodes/label.hpp>
#include <tumble/physics/body.hpp>

namespace tumble {

using physics::Body;
using physics::BodyDef;
using physics::BodyType;
using physics::Contact;
using physics::dynamic;
using physics::kinematic;
using physics::sensor;
using physics::static_body;

/// A node that may have a body, which it then follows. Moving the node moves the body, as
/// `Body::move_to` does, and removing either removes both at once. A parent that the game moves
/// carries along static and kinematic bodies, but not dynamic ones.
class Actor : public Node {
 public:
  bool has_body() const;
  /// An `Error` if it has none.
  Body body() const;
  operator Body() const { return body(); }

  /// As `Body::on_touch`, with the other body's actor.
  Connection on_touch(std::string_view tag, physics::TouchCallback<Actor> callback) const;
  Connection on_separate(std::string_view tag, physics::TouchCallback<Actor> callback) const;
};

// Without a `body`, a shape is only a picture.

struct GroupDef {
  TUMBLE_NODE_POSITION;
  /// For presses, clipping, docking and `bounds`.
  Vec2 size{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

struct CircleDef {
  TUMBLE_NODE_POSITION;
  float radius = 0;
  TUMBLE_NODE_TRANSFORM;
  Color color = default_ink;
  Outline outline{};
  /// If given, this is drawn across the shape in place of its colour.
  std::string image{};
  std::optional<BodyDef> body{};
  TUMBLE_NODE_PROPERTIES;
};

struct RectDef {
  TUMBLE_NODE_POSITION;
  Vec2 size{};
  /// Rounds the picture but not the body.
  float corner_radius = 0;
  TUMBLE_NODE_TRANSFORM;
  Color color = default_ink;
  Outline outline{};
  std::string image{};
  std::optional<BodyDef> body{};
  TUMBLE_NODE_PROPERTIES;
};

struct PolygonDef {
  TUMBLE_NODE_POSITION;
  /// From `at`; convex or concave, in either winding.
  std::vector<Vec2> points{};
  TUMBLE_NODE_TRANSFORM;
  Color color = default_ink;
  Outline outline{};
  std::optional<BodyDef> body{};
  TUMBLE_NODE_PROPERTIES;
};

/// A thick line with round ends. Its body is a chain along its middle.
struct LineDef {
  TUMBLE_NODE_POSITION;
  std::vector<Vec2> points{};
  bool closed = false;
  float width = 4;
  TUMBLE_NODE_TRANSFORM;
  Color color = default_ink;
  std::optional<BodyDef> body{};
  TUMBLE_NODE_PROPERTIES;
};

}  // namespace tumble
