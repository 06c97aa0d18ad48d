#pragma once

#include <tumble/ui/control.hpp>

namespace tumble {

/// Cells of one size that scroll by drag, wheel or focus. Only those in or next to the view exist,
/// so a long list costs no more than a short one.
struct ListDef {
  TUMBLE_NODE_POSITION;
  /// It keeps this for good.
  Vec2 size{};
  /// As many as fit lie side by side, so narrow cells make a grid.
  Vec2 cell_size{};
  bool horizontal = false;
  int count = 0;
  /// Gives children to a cell, which is centred on its node, each time it comes into view. Cells
  /// count from 0, from the top left.
  std::function<void(Node cell, int index)> fill{};
  /// Of the scroll bar.
  Color ink = default_ink;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

class List : public Control {
 public:
  static const NodeType node_type;

  int count() const;
  /// Fills every cell afresh, so call it also when what they show has changed.
  void set_count(int count) const;
  /// In design pixels from the start.
  float scrolled() const;
  /// Jumps to put a cell as near the middle as it can be.
  void scroll_to(int index) const;
};

}  // namespace tumble
