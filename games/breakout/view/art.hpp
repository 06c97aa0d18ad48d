#pragma once

#include <tumble/app/scene.hpp>

#include "breakout/rules/pieces.hpp"
#include "look/palette.hpp"

namespace breakout {

using tumble::Color;
using tumble::Ease;
using tumble::Node;
using tumble::Scene;
using tumble::Sprite;
namespace act = tumble::act;

/// The cells of art/sheet.svg, in reading order.
// clang-format off
enum class Art {
  brick, edge1, edge2, edge3, crack1, crack2, sparkle, shard,
  two_hits, three_hits, four_hits, healer, bomb, seed, steel, stone,
  bumper, good, good_edge, bad, bad_edge, ring, heart_edge, star_edge,
  first_bonus,
  heart = first_bonus + bonus_count, star, pause, smile, frown,
};
// clang-format on

/// The cell `steps` after another.
inline Art operator+(Art art, int steps) { return static_cast<Art>(static_cast<int>(art) + steps); }

/// The order in which things are drawn. Nothing covers a ball.
enum Layer { notes_layer = -10, shadow_layer, brick_layer, effect_layer, item_layer, ball_layer };

Sprite add_art(Scene& scene, const Node& parent, Art art, Color tint, Vec2 at = {});
void set_art(const Sprite& sprite, Art art);

struct BonusLook {
  const char* name;
  Color color;
  /// The bad ones are spiky as well as red.
  bool good;
};
const BonusLook& look_of(Bonus bonus);
Color color_of(BrickColor color);

/// A bonus's badge, which can be made to show another.
struct Badge {
  Badge(Scene& scene, const Node& parent, Vec2 at = {});
  void show(Bonus bonus) const;

  Node node;
  Sprite fill;
  Sprite edge;
  Sprite icon;
};

/// `12,345`.
std::string with_commas(int number);
/// Shrinks a label that is wider than this.
void fit_width(const Node& label, float width);

}  // namespace breakout
