#pragma once

namespace tumble {

/// A blend mode: how a drawn colour is mixed with the colour behind it.
enum class Blend {
  /// Covers what is behind, according to alpha.
  normal,
  /// Adds the colours, which brightens as light and fire do.
  add,
  /// Multiplies the colours, which darkens as a shadow or a stain does.
  multiply,
  /// Brightens more gently than `add`, and never past white.
  screen,
};

}  // namespace tumble
