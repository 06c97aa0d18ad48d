#pragma once

#include <tumble/app/scene.hpp>

#include "look/palette.hpp"
#include "rope/rules/pieces.hpp"

namespace rope {

using tumble::Color;
using tumble::Ease;
using tumble::Node;
using tumble::Piece;
using tumble::PiecePose;
using tumble::Scene;
namespace act = tumble::act;

/// The order in which things are drawn. Only a bubble or a finger's trail covers the candy.
enum Layer {
  guide_layer,
  piece_layer,
  creature_layer,
  rope_layer,
  pin_layer,
  effect_layer,
  candy_layer,
  touch_layer
};

/// Returns the atlas image name for `art`, which is the id of a <view> in art/sheet.svg.
inline std::string image_of(std::string_view art) {
  return std::string{"rope/sheet.json#"}.append(art);
}

/// Adds the picture `art` in this colour, with its inked outline on top.
inline Node add_inked(Scene& scene, const Node& parent, const std::string& art, Color color) {
  Node node = scene.group({.parent = parent});
  scene.sprite({.image = image_of(art), .tint = color, .parent = node});
  scene.sprite({.image = image_of(art + "_edge"), .tint = look::ink, .parent = node});
  return node;
}

}  // namespace rope
