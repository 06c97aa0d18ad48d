#pragma once

#include <optional>

#include <tumble/formats/region.hpp>
#include <tumble/nodes/node_fields.hpp>

namespace tumble {

/// Unless a sprite is given an `anchor`, it takes the pivot that its atlas gives, or its centre.
struct SpriteDef {
  /// An image (`hero.png`), a frame of an atlas (`sheet.plist#hero`), or a camera's image.
  std::string image{};
  std::optional<Region> region{};
  TUMBLE_NODE_POSITION;
  /// Unset means the image's own.
  std::optional<Vec2> size{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

class Sprite : public Node {
 public:
  static const NodeType node_type;

  /// Keeps its size.
  void set_image(std::string_view image, std::optional<Region> region = {}) const;
};

/// Cuts an image in nine, so that it stretches without distorting its edges: how much of each side
/// does not stretch, in design pixels. If all are 0, each is a third.
struct Slices {
  float left = 0;
  float bottom = 0;
  float right = 0;
  float top = 0;
};

struct PanelDef {
  std::string image{};
  Slices slices{};
  TUMBLE_NODE_POSITION;
  Vec2 size{};
  TUMBLE_NODE_TRANSFORM;
  /// Multiplies the image, and unlike a tint, not the panel's children.
  Color color{};
  TUMBLE_NODE_PROPERTIES;
};

namespace act {

/// Shows each frame on a sprite in turn, once. `animation` is an atlas (`hero.json`), or after a
/// `#`, one of its tags or the start of its frames' names (`hero.plist#walk`). Without `fps`, each
/// frame lasts as long as the file says, or else 1/30 s. The sprite keeps its scale.
Action animate(std::string animation, std::optional<float> fps = {});
/// The same, from a list of images.
Action animate_images(std::vector<std::string> images, float fps = 30);

}  // namespace act
}  // namespace tumble
