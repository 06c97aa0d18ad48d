#pragma once

#include <tumble/ui/control.hpp>

namespace tumble {

/// Describes a scrolling list or grid. Sizes are in design pixels.
struct ListDef {
  TUMBLE_NODE_POSITION;
  /// The size of the visible area. It cannot be changed later.
  Vec2 size{};
  /// The size of each cell. As many cells as fit lie side by side, so narrow cells make a grid.
  Vec2 cell_size{};
  /// Whether the list scrolls sideways instead of up and down.
  bool horizontal = false;
  /// The number of cells.
  int count = 0;
  /// Called each time a cell comes into view, to add its content as children of `cell`. That node
  /// is at the cell's centre. Cells count from 0 at the top left. Leaving it empty is an `Error`.
  std::function<void(Node cell, int index)> fill{};
  /// The colour of the scroll bar.
  Color ink = default_ink;
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

/// A list of equal cells that scrolls by dragging, by the mouse wheel or by moving the focus. Only
/// the cells in or next to the view exist, so a long list costs no more than a short one.
class List : public Control {
 public:
  static const NodeType node_type;

  /// Returns the number of cells.
  int count() const;
  /// Sets the number of cells, and fills them all again. Call it also when their content has
  /// changed. A negative count is an `Error`.
  void set_count(int count) const;
  /// Returns how far the list is scrolled from its start, in design pixels.
  float scrolled() const;
  /// Scrolls at once to put a cell as near the middle of the view as it can be. An index that is
  /// not in the list is an `Error`.
  void scroll_to(int index) const;
};

}  // namespace tumble
