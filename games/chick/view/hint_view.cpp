#include "chick/view/hint_view.hpp"

#include "chick/view/scenery.hpp"

namespace chick {
namespace {

/// `pace` is the pencil's speed in design pixels a tick. `pause` is the length of a fade, as the
/// distance that the pencil would cover in that time.
constexpr float pace = 7;
constexpr float pause = 180;

}  // namespace

void HintView::mime(const tumble::Move& move, int /*ticks*/) {
  if (line_.empty()) {
    line_ = points_of(move);
    if (line_.empty()) return;
    add_dotted_line(scene_, parent_, line_, look::blue).set_z(line_layer);
    pencil_ = add_pencil(scene_, parent_);
    traced_ = -pause;
  }
  const float length = line_length(line_);
  traced_ = traced_ > length + 2 * pause ? -pause : traced_ + pace;
  const Vec2 tip = point_along(line_, std::max(0.0F, traced_));
  const float opacity =
      std::clamp(std::min(traced_ + pause, length + 2 * pause - traced_) / pause, 0.0F, 1.0F);
  traced_ <= 0 ? pencil_.teleport(tip) : pencil_.set_position(tip);
  pencil_.set_opacity(opacity);

  std::vector<Vec2> done;
  for (std::size_t i = 0; i < line_.size() && line_length(std::span{line_}.first(i + 1)) < traced_;
       ++i)
    done.push_back(line_[i]);
  done.push_back(tip);
  trail_.remove();
  trail_ = scene_.line(
      {.points = done, .width = 18, .color = look::blue.faded(0.3F * opacity), .parent = parent_});
}

}  // namespace chick
