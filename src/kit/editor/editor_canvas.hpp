#pragma once

#include "kit/editor/edit_gestures.hpp"
#include "kit/themed_ui.hpp"

namespace tumble::kit {

/// The level on the editor's paper, with its marks and what is held.
class EditorCanvas {
 public:
  EditorCanvas(const ThemedUi& ui, const EditorState& editor, const EditGestures& gestures);

  /// Each tick. True if the pieces have changed.
  bool show();

 private:
  void draw_over(Pen& pen) const;

  ThemedUi ui_;
  const EditorState& editor_;
  const EditGestures& gestures_;
  Marker mark_;
  Level shown_;
  Node pieces_;
  std::vector<Mark> conflicts_;
};

}  // namespace tumble::kit
