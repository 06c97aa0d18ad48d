#pragma once

#include "chick/view/art.hpp"

namespace chick {

/// Shows a chick, animated to suit its mood.
class ChickView {
 public:
  ChickView(Scene& scene, const Node& parent, Vec2 at);

  void show(const PiecePose& pose);

 private:
  void animate();

  Node node_;
  tumble::Sprite sprite_;
  Mood mood_ = Mood::calm;
  /// The rotation of the chick's body in the last pose that was shown.
  float rotation_ = 0;
};

/// Shows an enemy as it flies and pecks.
class EnemyView {
 public:
  EnemyView(Scene& scene, const Node& parent);

  void show(const PiecePose& pose);
  void hide();

 private:
  tumble::Sprite sprite_;
  EnemyState doing_ = EnemyState::hidden;
  float size_ = 0;
};

}  // namespace chick
