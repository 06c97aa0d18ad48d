#include "nodes/drawing.hpp"

namespace tumble {
namespace {

/// `direction` to five places, several times as fast. For drawing only.
inline Vec2 quick_direction(float degrees) {
  constexpr float rounder = 12582912;  // Adding 1.5 * 2^23 rounds a float to a whole number.
  const float turns = degrees * (1.0F / 360);
  const float half = (turns - ((turns + rounder) - rounder)) * 3.14159265F;
  const float s = half * half;
  const float sine =
      half *
      (1 + s * (-0.16666657F + s * (8.3330173e-3F + s * (-1.9806615e-4F + s * 2.6000548e-6F))));
  const float cosine =
      1 + s * (-0.49999932F + s * (4.1663989e-2F + s * (-1.3855927e-3F + s * 2.3194386e-5F)));
  return {1 - 2 * sine * sine, 2 * sine * cosine};
}

class Drawing {
 public:
  Drawing(Tree& tree, gfx::Painter& painter, float between)
      : tree_(tree), painter_(painter), between_(between) {}

  /// As `Tree::transform`, between ticks.
  Transform placed(std::uint32_t index) const {
    const Transform own = local(index, style(index));
    return Tree::is_root(index) ? own : placed(tree_.links[index].parent) * own;
  }

  /// Returns true if a game's callback ran, and so the tree may have changed.
  bool visit(std::uint32_t index, const Transform& parent, Color inherited) {
    const Look& look = tree_.looks[index];
    if (!look.visible) return false;
    const Style now = style(index);
    Color tint = multiplied(inherited, look.tint);
    if (now.opacity < 1) tint = tint.faded(now.opacity);
    if (tint.a == 0) return false;
    const Transform own = parent * local(index, now);
    if (look.has_extras) return visit_with_extras(index, own, tint);
    draw_plain(look, own, tint);
    return false;
  }

 private:
  Style style(std::uint32_t index) const {
    const Look& look = tree_.looks[index];
    if (!look.restyled) return look.style;
    const Style& last = tree_.last_styles[index];
    return {lerp(last.scale, look.style.scale, between_),
            lerp(last.opacity, look.style.opacity, between_)};
  }

  Transform local(std::uint32_t index, const Style& style) const {
    const Pose& last = tree_.last_poses[index];
    const Pose& pose = tree_.poses[index];
    return Transform::of(lerp(last.at, pose.at, between_),
                         quick_direction(lerp(last.rotation, pose.rotation, between_)),
                         style.scale);
  }

  static Vec2 center_of(const Look& look) { return (Vec2{0.5F, 0.5F} - look.anchor) * look.size; }

  void draw_plain(const Look& look, const Transform& own, Color tint) {
    const Vec2 half = look.size * 0.5F;
    if (look.kind == Kind::sprite) {
      const Picture& picture = tree_.pictures[look.picture];
      painter_.batch.add({own.point(center_of(look)), own.x * half.x, own.y * half.y, picture.place,
                          tint, gfx::Quad::sprite, 0},
                         *picture.texture);
    } else if ((look.kind == Kind::box || look.kind == Kind::disc) && look.color.a > 0) {
      painter_.batch.add(gfx::box_quad(own, center_of(look), half, look.corner_radius, 0,
                                       multiplied(look.color, tint)));
    }
  }

  bool visit_with_extras(std::uint32_t index, const Transform& own, Color tint) {
    const std::uint32_t generation = tree_.slots.generation(index);
    const auto* children = &tree_.children(index);
    const auto behind =
        static_cast<std::size_t>(std::partition_point(children->begin(), children->end(),
                                                      [this](Extras::Child child) {
                                                        return tree_.links[child.index].z < 0;
                                                      }) -
                                 children->begin());
    bool called = false;
    // The node itself takes its turn after the children that are behind it. Those added by a
    // callback wait for the next frame.
    for (std::size_t turn = 0, last = children->size(); turn <= last; ++turn) {
      const bool changed =
          turn == behind ? draw_content(index, own, tint)
                         : visit((*children)[turn - (turn > behind ? 1 : 0)].index, own, tint);
      if (!changed) continue;
      called = true;
      if (tree_.slots.generation(index) != generation) break;
      tree_.land_jumps();
      children = &tree_.children(index);
      last = std::min(last, children->size());
      if (behind > last) break;
    }
    return called;
  }

  bool draw_content(std::uint32_t index, const Transform& own, Color tint) {
    const Look& look = tree_.looks[index];
    const Extras& extras = *tree_.links[index].extras;
    const Color color = multiplied(look.color, tint);
    const Color outline = multiplied(extras.outline_color, tint);
    const Vec2 corner = -look.anchor * look.size;
    if (const auto* mesh = std::get_if<MeshContent>(&extras.content)) {
      const Transform shifted = own * Transform{.origin = corner - mesh->body.bounds().min};
      if (color.a > 0) mesh->body.draw(painter_.batch, shifted, color);
      mesh->outline.draw(painter_.batch, shifted, outline);
    } else if (const auto* label = std::get_if<LabelContent>(&extras.content)) {
      const Transform ems =
          own * Transform::of(corner, {1, 0}, {label->font_size, label->font_size});
      painter_.glyphs.draw(painter_.batch, *label->font, label->layout, ems, color);
    } else if (const auto* canvas = std::get_if<CanvasContent>(&extras.content)) {
      const CanvasContent held = *canvas;
      Pen::State state{painter_, tree_.assets, own, tint};
      Pen pen{state};
      (*held)(pen);
      return true;
    } else {
      draw_plain(look, own, tint);
      if (extras.outline_width > 0) {
        painter_.batch.add(gfx::box_outline_quad(own, center_of(look), look.size / 2,
                                                 look.corner_radius, extras.outline_width,
                                                 outline));
      }
    }
    return false;
  }

  Tree& tree_;
  gfx::Painter& painter_;
  float between_;
};

}  // namespace

void draw_tree(Tree& tree, gfx::Painter& painter, const Showing& showing) {
  tree.land_jumps();
  Drawing drawing{tree, painter, showing.between};
  const Color tint = Color{}.faded(showing.opacity);
  const Rect screen = painter.batch.clip();
  for (std::size_t i = 0, count = tree.cameras.size(); i < std::min(count, tree.cameras.size());
       ++i) {
    const std::uint32_t camera = tree.cameras[i];
    if (!tree.is_shown(camera)) continue;
    const auto& content = std::get<CameraContent>(tree.extras(camera).content);
    const Rect area = content.viewport ? showing.to_pixels.bounds(*content.viewport) : screen;
    painter.batch.set_clip(area.clipped_to(screen));
    if (content.background.a > 0) painter.cover(multiplied(content.background, tint));
    drawing.visit(Tree::world_root, showing.to_pixels * tree.view(camera, drawing.placed(camera)),
                  tint);
  }
  painter.batch.set_clip(screen);
  drawing.visit(Tree::hud_root, showing.to_pixels, tint);
}

}  // namespace tumble
