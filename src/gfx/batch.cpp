#include "gfx/batch.hpp"

namespace tumble::gfx {

void Batch::begin(Target* target, Rect area) {
  target_ = target;
  count_ = 0;
  textures_.clear();
  last_texture_ = nullptr;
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
  last_texture_ = nullptr;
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

void Batch::select(const Texture& texture) {
  auto found = std::find(textures_.begin(), textures_.end(), &texture);
  if (found == textures_.end()) {
    if (textures_.size() == textures_per_call) flush();
    found = textures_.insert(textures_.end(), &texture);
  }
  last_texture_ = &texture;
  last_slot_ = static_cast<std::uint8_t>(found - textures_.begin());
}

}  // namespace tumble::gfx
