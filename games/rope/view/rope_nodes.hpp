#pragma once

#include "rope/view/art.hpp"

namespace rope {

/// The candy, its ropes and their pins: all that a ghost shows too.
class RopeNodes {
 public:
  RopeNodes(Scene& scene, const Node& parent, const tumble::Level& level);

  void show(std::span<const PiecePose> poses);
  /// Squashes the candy for a moment.
  void jolt() const;

  Vec2 candy_at() const { return candy_.position(); }
  bool is_bubbled() const { return bubble_.visible(); }
  /// Where a rope's pin is. The piece must hold one.
  Vec2 pin_at(int piece) const { return pins_.at(piece).pin.position(); }

 private:
  struct PinNodes {
    Node pin;
    std::array<tumble::Curve, 2> lines;
  };

  /// By piece.
  std::map<int, PinNodes> pins_;
  std::size_t candy_piece_ = 0;
  Node candy_;
  Node sweet_;
  Node bubble_;
};

}  // namespace rope
