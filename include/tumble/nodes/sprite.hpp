#pragma once

#include <optional>

#include <tumble/nodes/node.hpp>

namespace tumble {

/// Part of an image, in its pixels from the top left, as image editors count.
struct Region {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

struct SpriteDef {
  /// The name of a PNG or JPEG asset.
  std::string image{};
  std::optional<Region> region{};
  Vec2 at{};
  /// Unset means one design pixel to each of the image's.
  std::optional<Vec2> size{};
  float rotation = 0;
  Vec2 anchor{0.5F, 0.5F};
  Color tint{};
  std::string tag{};
  int z = 0;
  Vec2 velocity{};
  float spin = 0;
  /// Empty means the scene's root.
  Node parent{};
};

class Sprite : public Node {
 public:
  /// Keeps its size.
  void set_image(std::string_view image, std::optional<Region> region = {}) const;
};

}  // namespace tumble
