#pragma once

#include <tumble/kit/puzzle.hpp>

#include "chick/view/art.hpp"

namespace chick {

/// Shows a hint: the line from the level's proof in dots, which a pencil traces over and over.
class HintView : public tumble::kit::View {
 public:
  explicit HintView(const tumble::kit::ViewDef& def) : scene_(def.scene), parent_(def.parent) {}

  void show(std::span<const PiecePose> /*poses*/) override {}
  void mime(const tumble::Move& move, int ticks) override;

 private:
  Scene& scene_;
  Node parent_;
  std::vector<Vec2> line_;
  Node pencil_;
  Node trail_;
  /// How far along the line the pencil is. It runs past both ends while the pencil fades in and
  /// out.
  float traced_ = 0;
};

}  // namespace chick
