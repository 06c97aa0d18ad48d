#include "gfx/batch.hpp"

namespace tumble::gfx {

void Batch::begin(Target* target, Rect area) {
  target_ = target;
  count_ = 0;
  textures_.clear();
  draw_calls_ = 0;
  quads_drawn_ = 0;
  set_clip(area);
}

void Batch::flush() {
  if (count_ == 0) return;
  if (target_) target_->draw({quads_.data(), count_}, textures_, clip_);
  ++draw_calls_;
  quads_drawn_ += count_;
  count_ = 0;
  textures_.clear();
}

void Batch::set_clip(Rect clip) {
  if (clip != clip_) flush();
  clip_ = clip;
  center_ = clip.center();
  reach_ = clip.grown(1).size() / 2;
}

void Batch::clear(Color color) {
  flush();
  if (target_) target_->clear(clip_, color);
}

std::uint8_t Batch::slot_of(const Texture& texture) {
  for (std::size_t slot = 0; slot < textures_.size(); ++slot) {
    if (textures_[slot] == &texture) return static_cast<std::uint8_t>(slot);
  }
  if (textures_.size() == textures_per_call) flush();
  textures_.push_back(&texture);
  return static_cast<std::uint8_t>(textures_.size() - 1);
}

}  // namespace tumble::gfx
