#pragma once

#include <tumble/app/scene.hpp>

#include "chick/rules/pieces.hpp"
#include "look/palette.hpp"

namespace chick {

using tumble::Color;
using tumble::Ease;
using tumble::Node;
using tumble::PiecePose;
using tumble::Scene;
namespace act = tumble::act;

/// The order in which things are drawn.
enum Layer {
  zone_layer,
  piece_layer,
  ground_layer,
  guide_layer,
  chick_layer,
  line_layer,
  enemy_layer,
  water_layer,
  effect_layer,
  gauge_layer
};

/// Returns the atlas image name for `art`, which is a <view> in art/sheet.svg or an animation made
/// of several views.
inline std::string image_of(std::string_view art) {
  return std::string{"chick/sheet.json#"}.append(art);
}

/// Adds a pencil sprite, anchored at its tip.
inline Node add_pencil(Scene& scene, const Node& parent) {
  return scene.sprite(
      {.image = image_of("pencil"), .anchor = {0.08F, 0.08F}, .z = gauge_layer, .parent = parent});
}

}  // namespace chick
