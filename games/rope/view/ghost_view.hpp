#pragma once

#include <tumble/kit/puzzle.hpp>

#include "rope/view/rope_nodes.hpp"

namespace rope {

/// Shows a hint: a faint candy on faint ropes, and a hand that makes each of the proof's gestures.
class GhostView : public tumble::kit::View {
 public:
  explicit GhostView(const tumble::kit::ViewDef& def);

  void show(std::span<const PiecePose> poses) override;
  void mime(const tumble::Move& move, int ticks) override;

 private:
  struct Hand {
    Node node;
    Node ring;
    /// For a cut, these are where the rope was last seen and the direction across it.
    Vec2 at{};
    Vec2 across{1, 0};
  };

  Hand& hand_for(const tumble::Move& move);

  Scene& scene_;
  Node parent_;
  Node faint_;
  RopeNodes rope_nodes_;
  std::vector<PiecePose> poses_;
  std::map<const tumble::Move*, Hand> hands_;
};

}  // namespace rope
