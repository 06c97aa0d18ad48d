#include "app/viewport.hpp"

namespace tumble {
namespace {

Viewport placed(Fit fit, Rect design, Vec2 screen, Rect safe, float least_scale) {
  const Rect whole{{}, screen};
  const Vec2 ratio = screen / design.size();
  float inside = std::min(safe.size().x / design.size().x, safe.size().y / design.size().y);
  const auto shorter_side = [](Rect rect) { return std::min(rect.size().x, rect.size().y); };
  if (fit == Fit::expand)
    inside = std::max(inside, std::min(least_scale, shorter_side(safe) / shorter_side(design)));
  const Vec2 corner = design.center() - safe.center() / inside;
  switch (fit) {
    case Fit::show_all: return {design, Rect::around(safe.center(), design.size() * inside)};
    case Fit::expand: return {{corner, corner + screen / inside}, whole};
    case Fit::no_border:
      return {Rect::around(design.center(), screen / std::max(ratio.x, ratio.y)), whole};
    case Fit::fixed_width: return {{design.min, design.min + screen / ratio.x}, whole};
    case Fit::fixed_height: return {{design.min, design.min + screen / ratio.y}, whole};
    case Fit::fill_all: return {{design.min, design.min + screen}, whole};
    case Fit::exact_fit: break;
  }
  return {design, whole};
}

}  // namespace

Viewport Viewport::fitted(Fit fit, Rect design, Vec2 screen, Rect safe, float least_scale) {
  if (safe.size().x < 1 || safe.size().y < 1) safe = {{}, screen};
  Viewport view = placed(fit, design, screen, safe, least_scale);
  view.safe = view.to_pixels().inverse().bounds(safe).clipped_to(view.visible);
  return view;
}

}  // namespace tumble
