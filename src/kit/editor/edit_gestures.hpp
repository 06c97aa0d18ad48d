#pragma once

#include <tumble/physics/world.hpp>

#include "kit/editor/editor_state.hpp"

namespace tumble::kit {

/// Turns one pointer's gestures into edits. A gesture works on a copy, which becomes one edit as it
/// ends.
class EditGestures {
 public:
  explicit EditGestures(EditorState& editor) : editor_(editor) {}

  /// Handles a pointer event. `pixel` is the size in the world of one design pixel of the screen.
  void point(const Pointer& pointer, float pixel);
  /// Handles a drag that began on a tool's button. The piece appears once the drag is over the
  /// grid.
  void carry(int tool, const Pointer& pointer);

  const Level& shown() const { return is_busy() ? copy_ : editor_.level(); }
  /// Returns the index, among the pieces of `shown`, of the one that is being dragged or is
  /// selected.
  std::optional<std::size_t> held() const { return is_busy() ? held_ : editor_.selected; }
  /// Returns the area that a click would act on, to highlight it under the mouse.
  std::optional<Rect> target() const;
  /// Returns the position of the held piece's resize handle, if the piece can be resized.
  std::optional<Vec2> handle() const;

 private:
  enum class Doing { nothing, moving, resizing, painting, erasing, drawing };

  /// Returns whether a gesture is in progress. Any other edit to the draft ends the gesture.
  bool is_busy() const { return doing_ != Doing::nothing && revision_ == editor_.draft.revision(); }
  void begin(int pointer);
  Doing choose(Vec2 at, float pixel);
  Doing lay(Vec2 at);
  void drag(Vec2 from, Vec2 to);
  void sweep(Vec2 from, Vec2 to);
  void draw(Vec2 to);
  void end(Vec2 at);

  EditorState& editor_;
  Doing doing_ = Doing::nothing;
  int pointer_ = 0;
  int revision_ = 0;
  Level copy_;
  Edits edits_ = editor_.edits(copy_);
  std::optional<std::size_t> held_;
  /// The offset from the pointer to the held piece's middle, or to its corner when resizing.
  Vec2 grip_;
  /// The last cell that was painted or erased, so that one pass erases only one piece from a cell.
  std::optional<Cell> swept_;
  physics::Nib nib_;
  std::optional<Vec2> hover_;
};

}  // namespace tumble::kit
