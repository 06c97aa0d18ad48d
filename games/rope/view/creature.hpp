#pragma once

#include "rope/view/art.hpp"

namespace rope {

/// Shows the creature that eats the candy. It watches the candy, opens its mouth as that comes
/// near, and then chews or sulks.
class Creature {
 public:
  Creature(Scene& scene, const Node& parent, Vec2 at);

  /// Advances the animation. Call this once in each tick.
  void show(Mood mood, Vec2 candy);

 private:
  struct Eye {
    Node white;
    Node pupil;
    /// `smile` is the arc of a happily shut eye, and `brow` is drawn over a sad eye.
    Node smile;
    Node brow;
  };

  void show_eyes(Vec2 candy);
  void show_mouth(float gape);

  Vec2 at_;
  Node body_;
  std::array<Eye, 2> eyes_;
  Node mouth_;
  Node lips_;
  Node cheeks_;
  Node tear_;
  Mood mood_ = Mood::waiting;
  /// How many ticks the creature has been in its current mood.
  int ticks_ = 0;
  /// How far the mouth is open, from 0 to 1.
  float gape_ = 0;
};

}  // namespace rope
