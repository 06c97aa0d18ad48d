#pragma once

#include "rope/view/art.hpp"

namespace rope {

/// Shows the candy, its ropes and their pins. Both the level and the hint's ghost use this class.
class RopeNodes {
 public:
  RopeNodes(Scene& scene, const Node& parent, const tumble::Level& level);

  void show(std::span<const PiecePose> poses);
  /// Squashes the candy for a moment.
  void jolt() const;

  Vec2 candy_at() const { return candy_.position(); }
  bool is_bubbled() const { return bubble_.visible(); }
  /// Returns the position of the pin on this piece, which must be one that holds a rope.
  Vec2 pin_at(int piece) const { return pins_.at(piece).pin.position(); }

 private:
  struct PinNodes {
    Node pin;
    std::array<tumble::Curve, 2> lines;
  };

  /// The nodes of each pin and its rope, by piece index.
  std::map<int, PinNodes> pins_;
  std::size_t candy_piece_ = 0;
  Node candy_;
  Node sweet_;
  Node bubble_;
};

}  // namespace rope
