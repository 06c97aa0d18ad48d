#pragma once

#include <tumble/app/scene.hpp>

#include "look/palette.hpp"
#include "runner/rules/run.hpp"

namespace runner {

using tumble::Color;
using tumble::Ease;
using tumble::Node;
using tumble::Scene;
namespace act = tumble::act;

/// The order in which things are drawn.
enum Layer { scenery_layer, soil_layer, track_layer, ghost_layer, rabbit_layer, effect_layer };

/// The pictures are drawn this much larger than they are shown.
inline constexpr float art_scale = 1.5F;
/// No screen shows more columns than this.
inline constexpr int widest_view = 40;

/// Returns the atlas image name for `art`, which is a <view> in art/sheet.svg or an animation made
/// of several views.
inline std::string image_of(std::string_view art) {
  return std::string{"runner/sheet.json#"}.append(art);
}

inline std::string_view image_of(Pickup prize) {
  constexpr std::array<std::string_view, 5> images{
      "", "runner/sheet.json#coin", "runner/sheet.json#magnet", "runner/sheet.json#shield",
      "runner/sheet.json#wings"};
  return images.at(static_cast<std::size_t>(prize));
}

/// Moves a node that scrolls left, and skips interpolation when it wraps round to the right, out of
/// sight. Positions are relative to the screen's edge, so that they do not grow with the distance
/// run.
inline void scroll_to(const Node& node, Vec2 at) {
  at.x > node.position().x ? node.teleport(at) : node.set_position(at);
}

}  // namespace runner
