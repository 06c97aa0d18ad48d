#pragma once

#include <vector>

#include <tumble/kit/theme.hpp>

#include "look/palette.hpp"

namespace look {

/// How the graph paper background looks.
struct PaperDef {
  /// The grid's lines are `cell` apart, and pass through `corner`.
  tumble::Vec2 corner{};
  tumble::Vec2 cell{75, 75};
  tumble::Color tint = paper;
  float grid_opacity = 0.22F;
  /// How crumpled the paper looks. At 1 the wrinkles are just visible.
  float wrinkles = 0;
  /// An image to draw under the grid. It fills `frame`, which is relative to `corner`.
  std::string picture{};
  tumble::Rect frame{};
  float picture_opacity = 1;
};

using tumble::kit::Mark;

/// The background that `add_paper` made.
struct Paper {
  /// Replaces the highlighted cells, which are counted from `corner`. Only the first 24 columns and
  /// 32 rows can be highlighted.
  void mark(std::span<const Mark> marks) const;

  tumble::Shader shader;
};

/// Adds a graph paper background that covers the whole screen.
Paper add_paper(tumble::Scene& scene, const PaperDef& def);

/// Returns the path with a slight wobble, as if drawn by hand. The same path always wobbles the
/// same way.
std::vector<tumble::Vec2> by_hand(const std::vector<tumble::Vec2>& path, bool closed);

}  // namespace look
