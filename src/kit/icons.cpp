#include "kit/icons.hpp"

namespace tumble::kit {
namespace {

using Points = std::vector<Vec2>;

Points arc(Vec2 center, float radius, int from, int to) {
  Points points;
  for (int degrees = from; degrees <= to; degrees += 15)
    points.push_back(center + direction(static_cast<float>(degrees)) * radius);
  return points;
}

struct IconPainter {
  void fill(const Points& points, Vec2 at = {}) const { shape(points, theme.ink, at); }
  void shape(const Points& points, Color color, Vec2 at = {}) const {
    scene.polygon(
        {.at = at, .points = points, .color = color, .outline = {theme.ink, 4}, .parent = parent});
  }
  void line(const Points& points, float width = 6) const {
    scene.line({.points = points, .width = width, .color = theme.ink, .parent = parent});
  }
  void box(Vec2 at, Vec2 size, Color color, float edge = 4) const {
    scene.rect({.at = at,
                .size = size,
                .corner_radius = 4,
                .color = color,
                .outline = {theme.ink, edge},
                .parent = parent});
  }
  IconPainter turned(float degrees, float mirror = 1) const {
    const Node group = scene.group({.rotation = degrees, .parent = parent});
    group.set_scale({mirror, 1});
    return {scene, theme, group};
  }

  Scene& scene;
  const Theme& theme;
  Node parent;
};

void add_undo(const IconPainter& quill) {
  Points bend{{-8, -16}};
  for (const Vec2 point : arc({6, -3}, 13, -90, 90)) bend.push_back(point);
  bend.emplace_back(-10, 10);
  quill.line(bend, 7);
  quill.fill({{-22, 10}, {-9, 20}, {-9, 0}});
}

void add_bulb(const IconPainter& quill) {
  Points bulb = arc({0, 8}, 15, -45, 225);
  bulb.insert(bulb.end(), {{-7, -12}, {7, -12}});
  quill.shape(bulb, quill.theme.star);
  quill.line({{-5, -21}, {5, -21}});
}

}  // namespace

void add_icon(Scene& scene, const Theme& theme, Icon icon, const Node& parent) {
  const IconPainter quill{scene, theme, parent};
  switch (icon) {
    case Icon::levels:
      for (const Vec2 at : {Vec2{-11, 11}, {11, 11}, {-11, -11}, {11, -11}})
        quill.box(at, {17, 17}, theme.ink, 0);
      return;
    case Icon::turn: quill.box({0, -1}, {11, 11}, theme.star, 3); [[fallthrough]];
    case Icon::retry: {
      const IconPainter ring = icon == Icon::turn ? quill.turned(0, -1) : quill;
      ring.line(arc({0, -1}, 18, 60, 345), icon == Icon::turn ? 5 : 7);
      return ring.fill({{20, 7}, {4, 8}, {16, 23}});
    }
    case Icon::rewind:
      for (const float x : {-12.0F, 9.0F}) quill.fill({{-10, 0}, {9, 14}, {9, -14}}, {x, 0});
      return;
    case Icon::hint: return add_bulb(quill);
    case Icon::back: return quill.line({{8, 17}, {-10, 0}, {8, -17}}, 9);
    case Icon::undo: return add_undo(quill);
    case Icon::redo: return add_undo(quill.turned(0, -1));
    case Icon::lock:
      quill.line(arc({0, 7}, 9, -30, 210), 5);
      return quill.box({0, -7}, {28, 20}, theme.star);
    case Icon::tick: return quill.line({{-15, 0}, {-5, -11}, {16, 13}}, 8);
    case Icon::pencil:
      quill.turned(45).shape({{-24, 0}, {-12, -7}, {21, -7}, {21, 7}, {-12, 7}}, theme.star);
      return quill.turned(45).fill({{-23, 0}, {-17, -3}, {-17, 3}});
    case Icon::move:
      for (const float degrees : {0.0F, 90.0F, 180.0F, 270.0F}) {
        const IconPainter arm = quill.turned(degrees);
        arm.line({{0, 0}, {16, 0}}, 5);
        arm.fill({{23, 0}, {16, 6}, {16, -6}});
      }
      return;
    case Icon::erase:
      quill.turned(40).box({}, {44, 24}, theme.paper);
      return quill.turned(40).box({7, 0}, {30, 24}, theme.warning);
    case Icon::flip:
      quill.fill({{-6, 17}, {-22, -15}, {-6, -15}});
      return quill.shape({{6, 17}, {22, -15}, {6, -15}}, theme.paper);
    case Icon::bin:
      quill.shape({{-14, 8}, {-11, -20}, {11, -20}, {14, 8}}, theme.warning);
      quill.line({{-17, 15}, {17, 15}}, 5);
      return quill.line({{-4, 20}, {4, 20}}, 5);
    case Icon::copy:
      quill.box({-6, 6}, {26, 30}, theme.paper);
      return quill.box({6, -6}, {26, 30}, theme.paper);
    case Icon::download:
      quill.line({{-18, -8}, {-18, -19}, {18, -19}, {18, -8}}, 5);
      quill.line({{0, 20}, {0, 0}});
      return quill.fill({{0, -7}, {9, 4}, {-9, 4}});
    case Icon::plus: quill.line({{0, -13}, {0, 13}}, 7); [[fallthrough]];
    case Icon::minus: return quill.line({{-13, 0}, {13, 0}}, 7);
  }
}

}  // namespace tumble::kit
