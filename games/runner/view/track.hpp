#pragma once

#include <tumble/app/game.hpp>

#include "runner/view/art.hpp"

namespace runner {

/// Draws the columns that are in view. The nodes of a column that scrolls off are reused on the
/// right.
class Track {
 public:
  /// `best` is the distance at which the best run ended, or 0. `finish` is the course's length.
  Track(const tumble::Game& game, Scene& scene, const Run& run, int best,
        std::optional<int> finish);

  void show();

 private:
  struct Slot {
    int index = 0;
    Node soil;
    Node rest;
  };

  void draw_soil(tumble::Pen& pen, int index) const;
  void draw_rest(tumble::Pen& pen, int index) const;

  const tumble::Game& game_;
  Scene& scene_;
  const Run& run_;
  int best_;
  std::optional<int> finish_;
  std::array<Slot, widest_view + 6> slots_;
};

}  // namespace runner
