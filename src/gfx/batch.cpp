#include "gfx/batch.hpp"

#include "gfx/layer_sheet.hpp"
#include "gfx/quad_copies.hpp"

namespace tumble::gfx {

Batch::Batch() = default;
Batch::~Batch() = default;

LayerSheet& Batch::layers() {
  if (!layers_) layers_ = std::make_unique<LayerSheet>(*this);
  return *layers_;
}

void Batch::begin(Target* target, Rect area) {
  if (layers_) layers_->reset();
  target_ = target;
  aimed_at_ = nullptr;
  count_ = 0;
  textures_.clear();
  masks_.clear();
  last_texture_ = nullptr;
  draw_calls_ = 0;
  quads_drawn_ = 0;
  set_clip(area);
  set_material({});
}

void Batch::send(DrawCall call) {
  if (call.quads.empty()) return;
  call.masks = {masks_.data(), std::min(masks_.size(), most_masks)};
  if (layers_) layers_->batch.flush();
  if (drawn_on_) drawn_on_->draw(call);
  if (target_) target_->draw(call);
  ++draw_calls_;
  quads_drawn_ += call.quads.size();
}

void Batch::flush() {
  send({{quads_.data(), count_}, textures_, clip_, {}, material_, modes_});
  count_ = 0;
  modes_ = 0;
  textures_.clear();
  last_texture_ = nullptr;
}

void Batch::add_copies(const Quad& quad, const Texture* texture, const Placements& places,
                       std::size_t count, const std::uint32_t* colors) {
  SeenFlags is_seen;
  const int seen = find_seen(places, count, center_, reach_, is_seen);
  if (seen == 0) return;
  if (count_ + count > quads_per_call) flush();
  if (count_ >= room_) make_room();
  if (texture && texture != last_texture_ && !select(*texture)) return;
  modes_ |= 1U << quad.mode;
  Quad usual = quad;
  usual.texture = texture ? last_slot_ : 0;
  usual.opacity = opacity_;
  copy_seen(usual, places, colors, {is_seen.data(), count}, &quads_[count_]);
  count_ += static_cast<std::size_t>(seen);
}

void Batch::begin_recording() {
  flush();
  calls_before_recording_ = draw_calls_;
}

std::shared_ptr<const CachedDrawCall> Batch::end_recording() {
  if (draw_calls_ != calls_before_recording_) return nullptr;
  const std::span quads{quads_.data(), count_};
  return std::make_shared<CachedDrawCall>(
      CachedDrawCall{{quads.begin(), quads.end()}, textures_, modes_});
}

void Batch::replay(const std::shared_ptr<const CachedDrawCall>& recording) {
  if (recording->quads.empty()) return;
  flush();
  send({recording->quads, recording->textures, clip_, {}, wanted_, recording->modes, recording});
}

void Batch::set_clip(Rect clip) {
  if (clip != clip_) flush();
  clip_ = clip;
  center_ = clip.center();
  reach_ = clip.grown(1).size() / 2;
}

void Batch::push_mask(const Mask& mask) {
  flush();
  masks_.push_back(mask);
}

void Batch::pop_mask() {
  flush();
  masks_.pop_back();
}

void Batch::set_material(Material material) {
  wanted_ = std::move(material);
  room_ = 0;
}

void Batch::aim(const Texture* texture) {
  flush();
  aimed_at_ = texture;
  if (target_) target_->aim(texture);
}

void Batch::clear(Color color) {
  flush();
  if (target_) target_->clear(clip_, color);
}

void Batch::make_room() {
  if (count_ == quads_per_call || wanted_ != material_) flush();
  material_ = wanted_;
  room_ = quads_per_call;
}

bool Batch::select(const Texture& texture) {
  if (&texture == aimed_at_) return false;
  auto found = std::find_if(textures_.begin(), textures_.end(),
                            [&texture](const auto& held) { return held.get() == &texture; });
  if (found == textures_.end()) {
    if (textures_.size() == textures_per_call) flush();
    found = textures_.insert(textures_.end(), texture.shared_from_this());
  }
  last_texture_ = &texture;
  last_slot_ = static_cast<std::uint8_t>(found - textures_.begin());
  return true;
}

}  // namespace tumble::gfx
