#pragma once

#include <tumble/app/game.hpp>

#include "chick/view/art.hpp"

namespace chick {

/// How a pen's line looks. The choice of ink has no effect on the rules.
struct Ink {
  /// The name under which saves store this ink, so it must never change.
  const char* key;
  const char* name;
  /// What the ink costs in the shop, in stars.
  int price;
  Color color;
  /// The feature of the ink shader to turn on, or null for a plain colour.
  const char* effect = nullptr;
};

/// Returns every ink in the shop. The first is free.
std::span<const Ink> inks();

/// Draws lines in one ink, under a node of its own, to which the ink's pattern is fixed.
class InkLayer {
 public:
  InkLayer(Scene& scene, const Node& parent, const Ink& ink);

  const Node& node() const { return node_; }
  /// Draws this line in place of the previous one.
  void draw(const std::vector<Vec2>& line) const;

 private:
  Scene& scene_;
  const Ink& ink_;
  Node node_;
};

}  // namespace chick
