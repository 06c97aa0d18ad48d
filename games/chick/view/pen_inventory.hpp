#pragma once

#include "chick/view/inks.hpp"

namespace chick {

/// Reads and saves which pens the player has bought, and which one is selected.
class PenInventory {
 public:
  explicit PenInventory(tumble::Game& game) : game_(game) {}

  bool has(const Ink& ink) const;
  const Ink& chosen() const;
  int stars_spent() const;
  /// Selects a pen, and marks it as bought if it was not. The caller must check the price.
  void choose(const Ink& ink) const;

 private:
  tumble::Game& game_;
};

}  // namespace chick
