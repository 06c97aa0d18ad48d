#pragma once

#include <tumble/app/scene.hpp>

#include "breakout/rules/pieces.hpp"
#include "look/menu.hpp"

namespace breakout {

using look::with_commas;
using tumble::Color;
using tumble::Ease;
using tumble::Node;
using tumble::Scene;
using tumble::Sprite;
namespace act = tumble::act;

/// The order in which things are drawn. Nothing covers a ball.
enum Layer { notes_layer = -10, brick_layer = -8, effect_layer, item_layer, ball_layer };

/// Returns the atlas image name for `art`, which is the id of a <view> in art/sheet.svg.
std::string image_of(std::string_view art);
Sprite add_art(Scene& scene, const Node& parent, std::string_view art, Color tint, Vec2 at = {});
void set_art(const Sprite& sprite, std::string_view art);

/// How a bonus is named and drawn.
struct BonusLook {
  const char* name;
  const char* art;
  Color color;
  /// Whether the bonus helps the player. Bad bonuses are drawn spiky as well as red.
  bool good;
};
const BonusLook& look_of(Bonus bonus);
Color color_of(BrickColor color);

/// The picture of a bonus. It can be reused to show a different bonus.
struct Badge {
  Badge(Scene& scene, const Node& parent, Vec2 at = {});
  void show(Bonus bonus) const;

  Node node;
  Sprite fill;
  Sprite edge;
  Sprite icon;
};

}  // namespace breakout
