#pragma once

#include <string>
#include <utility>
#include <vector>

#include "formats/image.hpp"

namespace tumble {

/// The options for `pack_atlas`. Lengths are in pixels.
struct PackingDef {
  /// The greatest width and height of a page.
  int largest = 2048;
  /// The transparent pixels between pictures, in addition to their extrusion.
  int padding = 2;
  /// How far each picture's edge is repeated outward, so that filtering never samples a neighbour.
  int extrude = 2;
  bool trim = true;
};

struct NamedImage {
  std::string name;
  Image image;
};

/// Packs pictures into an atlas, and returns the name and contents of each file: the pages, then
/// `stem.json`. Identical pictures share one region. The same pictures always give the same bytes,
/// in whatever order they come.
std::vector<std::pair<std::string, std::string>> pack_atlas(std::vector<NamedImage> pictures,
                                                            const std::string& stem,
                                                            const PackingDef& def);

}  // namespace tumble
