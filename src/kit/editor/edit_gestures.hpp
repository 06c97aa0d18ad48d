#pragma once

#include <tumble/physics/world.hpp>

#include "kit/editor/editor_state.hpp"

namespace tumble::kit {

/// Turns one pointer's gestures into edits. A gesture works on a copy, which becomes one edit as it
/// ends.
class EditGestures {
 public:
  explicit EditGestures(EditorState& editor) : editor_(editor) {}

  /// `pixel` is how large a design pixel of the screen is in the world.
  void point(const Pointer& pointer, float pixel);
  /// For a press that began on a tool: the piece appears once it is over the grid.
  void carry(int tool, const Pointer& pointer);

  const Level& shown() const { return is_busy() ? copy_ : editor_.level(); }
  /// The piece of `shown` that is held or selected.
  std::optional<std::size_t> held() const { return is_busy() ? held_ : editor_.selected; }
  /// What a press of the mouse would act on.
  std::optional<Rect> target() const;
  /// Where the held piece can be dragged larger.
  std::optional<Vec2> handle() const;

 private:
  enum class Doing { nothing, moving, resizing, painting, erasing, drawing };

  /// An edit from elsewhere ends a gesture.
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
  /// From the pointer to the held piece's middle or corner.
  Vec2 grip_;
  /// So that one pass of the eraser takes one layer from a cell.
  std::optional<Cell> swept_;
  physics::Nib nib_;
  std::optional<Vec2> hover_;
};

}  // namespace tumble::kit
