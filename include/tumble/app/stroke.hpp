#pragma once

#include <tumble/app/actor.hpp>
#include <tumble/physics/stroke.hpp>

namespace tumble {

/// As `physics::StrokeDef`, with its looks. The points count from `parent`.
struct StrokeDef {
  std::vector<Vec2> points{};
  float width = 8;
  Color color = default_ink;
  /// Unset, it is only a picture, which may be as short as a dot.
  std::optional<BodyDef> body = physics::drawn;
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

/// Empty, with the reason, if the points were no line.
struct Stroke : Actor {
  explicit operator bool() const { return refusal.empty(); }

  std::string refusal{};
};

/// How `Scene::on_stroke` follows and shows a line that is being drawn.
struct SketchDef {
  physics::NibDef nib{};
  Color color = default_ink;
  int z = 0;
};

}  // namespace tumble
