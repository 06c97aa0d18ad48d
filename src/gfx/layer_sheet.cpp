#include "gfx/layer_sheet.hpp"

#include <utility>

#include "gfx/shader_state.hpp"

namespace tumble::gfx {

LayerSheet::LayerSheet(Batch& owner) : owner_(owner) {
  batch.drawn_on_ = this;
  reset();
}

void LayerSheet::reset() {
  batch.begin(nullptr, whole());
  is_clear_ = false;
  next_ = {};
  row_height_ = 0;
}

void LayerSheet::make_room(Vec2 size) {
  if (next_.x + size.x > whole().max.x) {
    next_ = {0, next_.y + row_height_};
    row_height_ = 0;
  }
  if (whole().contains(next_ + size)) return;
  owner_.flush();
  const auto grow = [this](int& side, float wanted) {
    constexpr int step = 256;
    if (wanted <= static_cast<float>(side)) return;
    side = (static_cast<int>(wanted) + step - 1) / step * step;
    ++texture_->revision;
  };
  grow(texture_->width, size.x);
  grow(texture_->height, size.y);
  reset();
}

Transform LayerSheet::begin_layer(Rect area) {
  const Rect seen = area.clipped_to(owner_.clip());
  area_ = {{std::floor(seen.min.x), std::floor(seen.min.y)},
           {std::ceil(seen.max.x), std::ceil(seen.max.y)}};
  make_room(area_.size());
  place_ = {next_, next_ + area_.size()};
  next_.x = place_.max.x;
  row_height_ = std::max(row_height_, area_.size().y);

  // The part outside the owner's clip has no room on the sheet, and must not spill on to another
  // layer.
  batch.set_clip(seen == area ? whole() : place_);
  const Vec2 shift = place_.min - area_.min;
  Material material = owner_.material();
  material.blend = Blend::normal;
  if (material.shader && material.shader->asks_node_point)
    material.to_node = material.to_node * Transform{.origin = -shift};
  batch.set_material(std::move(material));
  return {.origin = shift};
}

void LayerSheet::end_layer(std::uint8_t alpha) {
  // The sheet is cleared only when something is drawn on it, so it may still hold an earlier
  // frame's layers.
  if (!is_clear_ && batch.count_ == 0) return;
  const Material before = owner_.material();
  owner_.set_material({.blend = before.blend});
  const Vec2 half = area_.size() / 2;
  const Vec2 low = place_.min / whole().max;
  const Vec2 high = place_.max / whole().max;
  owner_.add({area_.center(),
              {half.x, 0},
              {0, half.y},
              {low.x, low.y, high.x, high.y},
              {255, 255, 255, alpha},
              Quad::sprite,
              0},
             *texture_);
  owner_.set_material(before);
}

void LayerSheet::draw(const DrawCall& call) {
  ++owner_.draw_calls_;
  owner_.quads_drawn_ += call.quads.size();
  Target* target = owner_.target_;
  if (!target) return;
  target->aim(texture_.get());
  if (!std::exchange(is_clear_, true)) target->clear(whole(), transparent);
  target->draw(call);
  target->aim(owner_.aimed_at_);
}

}  // namespace tumble::gfx
