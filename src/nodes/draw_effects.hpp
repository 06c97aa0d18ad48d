#pragma once

#include "nodes/tree.hpp"

namespace tumble {

/// The component that changes how a node and its descendants are drawn.
struct DrawEffects {
  std::optional<Blend> blend{};
  Shader shader{};
  bool clips = false;
  Vec2 parallax{1, 1};
  /// Where in its parent a camera must look to see the node in its own place.
  Vec2 parallax_origin{};
};

/// The component that puts a node on some layers, or limits a camera to them.
struct LayerMask {
  /// 0 means the layers of the node's parent, or for a camera, all layers.
  std::uint32_t bits = 0;
};

inline std::uint32_t layers_of(const Tree& tree, std::uint32_t index) {
  const auto* mask = tree.find<LayerMask>(index);
  return mask ? mask->bits : 0;
}

inline std::uint32_t layers_seen_by(const Tree& tree, std::uint32_t camera) {
  const std::uint32_t bits = layers_of(tree, camera);
  return bits == 0 ? all_layers : bits;
}

}  // namespace tumble
