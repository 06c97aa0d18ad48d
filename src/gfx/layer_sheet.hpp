#pragma once

#include "gfx/batch.hpp"

namespace tumble::gfx {

/// An offscreen texture on which overlapping things are drawn together, so that they can be faded
/// as one. The layers lie side by side on it, so all of a frame's layers usually cost one draw
/// call.
class LayerSheet {
 public:
  /// `owner` is the batch that draws the frame. It must outlive the sheet.
  explicit LayerSheet(Batch& owner);

  /// Forgets all layers, as at the start of a frame.
  void reset();
  /// Starts a layer for what is inside `area`, in the owner's pixels, and returns the translation
  /// from there to its place on the sheet. What is added to `batch` then uses the owner's shader.
  Transform begin_layer(Rect area);
  /// Adds the latest layer to the owner's batch, as one quad with this alpha.
  void end_layer(std::uint8_t alpha);
  /// Draws one of `batch`'s calls on the sheet.
  void draw(const DrawCall& call);

  Batch batch;

 private:
  Rect whole() const { return {{}, {texture_->width, texture_->height}}; }
  void make_room(Vec2 size);

  Batch& owner_;
  std::shared_ptr<Texture> texture_ = std::make_shared<Texture>(Texture::target, 1024, 1024);
  bool is_clear_ = false;
  /// The next free position on the sheet, which fills row by row.
  Vec2 next_;
  float row_height_ = 0;
  /// The latest layer's rectangle in the owner's pixels, and its rectangle on the sheet.
  Rect area_;
  Rect place_;
};

}  // namespace tumble::gfx
