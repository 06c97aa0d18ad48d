#pragma once

#include "nodes/tree.hpp"

namespace tumble {

/// The component that changes how a node and its descendants are drawn.
struct DrawEffects {
  std::optional<Blend> blend{};
  Shader shader{};
  bool clips = false;
  Vec2 parallax{1, 1};
  /// The point in the parent's space at which a camera must look for the parallax offset to be
  /// zero.
  Vec2 parallax_origin{};
};

/// The component that puts a node on some layers, or limits a camera to them.
struct LayerMask {
  /// A bit mask of layers. 0 means the layers of the node's parent, or for a camera, all layers.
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
