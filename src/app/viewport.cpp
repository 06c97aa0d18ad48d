#include "app/viewport.hpp"

namespace tumble {

Viewport Viewport::fitted(Fit fit, Rect design, Vec2 screen) {
  const Rect whole{{}, screen};
  const Vec2 ratio = screen / design.size();
  const float inside = std::min(ratio.x, ratio.y);
  switch (fit) {
    case Fit::show_all: return {design, Rect::around(screen / 2, design.size() * inside)};
    case Fit::expand: return {Rect::around(design.center(), screen / inside), whole};
    case Fit::no_border:
      return {Rect::around(design.center(), screen / std::max(ratio.x, ratio.y)), whole};
    case Fit::fixed_width: return {{design.min, design.min + screen / ratio.x}, whole};
    case Fit::fixed_height: return {{design.min, design.min + screen / ratio.y}, whole};
    case Fit::fill_all: return {{design.min, design.min + screen}, whole};
    case Fit::exact_fit: break;
  }
  return {design, whole};
}

}  // namespace tumble
