#pragma once

#include "gfx/batch.hpp"

namespace tumble::gfx {

/// Where things that overlap are drawn together, so that they can be faded as one. These layers
/// lie side by side on one texture, and so all of a frame's usually cost one draw call.
class LayerSheet {
 public:
  /// For the frame of `owner`, which must outlast it.
  explicit LayerSheet(Batch& owner);

  /// Forgets all layers, as at the start of a frame.
  void reset();
  /// Finds a clear place for what is inside `area`, in the owner's pixels, and returns the move
  /// from there to that place. What is added to `batch` then gets the owner's shader.
  Transform begin_layer(Rect area);
  /// Adds that layer to the owner's quads.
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
  /// The sheet fills row by row.
  Vec2 next_;
  float row_height_ = 0;
  /// Of the latest layer, in the owner's pixels and on the sheet.
  Rect area_;
  Rect place_;
};

}  // namespace tumble::gfx
