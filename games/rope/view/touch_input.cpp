#include "rope/view/touch_input.hpp"

#include "rope/rules/attempt.hpp"

namespace rope {
namespace {

using tumble::Pointer;
using tumble::kit::Play;

/// How near a press must be to a bubble, and to a puff or a rail's pin.
constexpr float bubble_touch = 90;
constexpr float piece_touch = 60;
constexpr float trail_width = 13;
constexpr float trail_ticks = 13;
/// A slide's place is rounded to this many pixels, so that a trembling finger makes no moves.
constexpr float slide_step = 5;

}  // namespace

TouchInput::TouchInput(Scene& scene, const Node& parent, const tumble::Level& level,
                       const RopeNodes& rope_nodes)
    : level_(level), rope_nodes_(rope_nodes) {
  const auto draw = [this](tumble::Pen& pen) {
    for (const auto& [from, to, freshness] : strokes_)
      pen.line(from, to, trail_width * freshness + 4 * std::min(1.0F, 3 * freshness), look::ink);
    for (const auto& [from, to, freshness] : strokes_)
      pen.line(from, to, trail_width * freshness, look::white);
  };
  scene.canvas({.draw = draw, .tag = "blade", .z = touch_layer, .parent = parent});
}

void TouchInput::point(const Pointer& pointer, Play& play) {
  if (pointer.phase == Pointer::down) return press(pointer, play);
  if (pointer.phase == Pointer::hover) return;
  if (const auto grip = grips_.find(pointer.id); grip != grips_.end()) {
    if (pointer.at != pointer.previous) slide_to(grip->second, pointer.at, play);
    if (pointer.phase != Pointer::move) grips_.erase(grip);
    return;
  }
  if (pointer.at == pointer.previous) return;
  // Split the movement into short strokes, so that the trail of one long jump tapers too.
  const int pieces =
      std::min(12, 1 + static_cast<int>(distance(pointer.previous, pointer.at) / 20));
  for (int i = 0; i < pieces; ++i) {
    const float share = static_cast<float>(i) / static_cast<float>(pieces);
    strokes_.push_back({lerp(pointer.previous, pointer.at, share),
                        lerp(pointer.previous, pointer.at, share + 1 / static_cast<float>(pieces)),
                        1 + share / trail_ticks});
  }
  for (std::vector<int>& values :
       static_cast<const RopeAttempt&>(play.attempt()).cuts_along(pointer.previous, pointer.at))
    play.apply(cut, std::move(values));
}

void TouchInput::press(const Pointer& pointer, Play& play) {
  // The press goes to the nearest bubble, puff or rail pin that is in reach.
  const float from_candy = distance(pointer.at, rope_nodes_.candy_at());
  const bool on_bubble = rope_nodes_.is_bubbled() && from_candy < bubble_touch;
  float nearest = on_bubble ? std::min(from_candy, piece_touch) : piece_touch;
  std::optional<int> chosen;
  for (int i = 0; i < std::ssize(level_.pieces); ++i) {
    const Piece& piece = level_.pieces[static_cast<std::size_t>(i)];
    if (kind_of(piece) != Kind::puff && kind_of(piece) != Kind::rail) continue;
    const float gap = distance(
        pointer.at, kind_of(piece) == Kind::rail ? rope_nodes_.pin_at(i) : center_of(piece));
    if (gap >= nearest) continue;
    nearest = gap;
    chosen = i;
  }
  if (!chosen) {
    if (on_bubble) play.apply(pop, {});
  } else if (kind_of(level_.pieces[static_cast<std::size_t>(*chosen)]) == Kind::puff) {
    play.apply(puff, {*chosen});
  } else {
    grips_[pointer.id] = {*chosen, rope_nodes_.pin_at(*chosen) - pointer.at};
  }
}

void TouchInput::slide_to(Grip& grip, Vec2 at, Play& play) const {
  const Piece& rail = level_.pieces[static_cast<std::size_t>(grip.piece)];
  const Vec2 start = place_on_rail(rail, 0);
  const float along = distance(
      start, nearest_on_segment(at + grip.offset, start, place_on_rail(rail, span_of(rail))));
  const auto place = static_cast<int>(slide_step * std::round(along / slide_step));
  if (std::exchange(grip.last_place, place) != place) play.apply(slide, {grip.piece, place});
}

void TouchInput::fade_trails() {
  for (Stroke& stroke : strokes_) stroke.freshness -= 1 / trail_ticks;
  std::erase_if(strokes_, [](const Stroke& stroke) { return stroke.freshness <= 0; });
}

}  // namespace rope
