#pragma once

#include "kit/editor/edit_gestures.hpp"
#include "kit/themed_ui.hpp"

namespace tumble::kit {

/// Draws the level in the editor, with its conflicts, the selection and the hover highlight.
class EditorCanvas {
 public:
  EditorCanvas(const ThemedUi& ui, const EditorState& editor, const EditGestures& gestures);

  /// Redraws the pieces if they have changed, and returns whether they had. Call it each tick.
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
