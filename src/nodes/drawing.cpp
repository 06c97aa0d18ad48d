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

  /// For a node with extras; its parent draws any other. Returns true if a game's callback ran, and
  /// so the tree may have changed.
  bool visit(std::uint32_t index, const Transform& parent, Color inherited) {
    const Look& look = tree_.looks[index];
    if (!look.visible || !look.has_extras) return false;
    const Style now = style(index);
    const Color tint = tint_of(look, now, inherited);
    return tint.a > 0 && visit_with_extras(index, parent * local(index, now), tint);
  }

 private:
  static Color tint_of(const Look& look, const Style& style, Color inherited) {
    const Color tint = multiplied(inherited, look.tint);
    return style.opacity < 1 ? tint.faded(style.opacity) : tint;
  }

  Style style(std::uint32_t index) const {
    const Look& look = tree_.looks[index];
    if (!look.restyled) return look.style;
    const Style& last = tree_.last_styles[index];
    return {lerp(last.scale, look.style.scale, between_),
            lerp(last.opacity, look.style.opacity, between_)};
  }

  Vec2 position(std::uint32_t index) const {
    return lerp(tree_.last_poses[index].at, tree_.poses[index].at, between_);
  }

  float rotation(std::uint32_t index) const {
    return lerp(tree_.last_poses[index].rotation, tree_.poses[index].rotation, between_);
  }

  Transform local(std::uint32_t index, const Style& style) const {
    return Transform::of(position(index), quick_direction(rotation(index)), style.scale);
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

  /// Draws children from `next` on while they are sprites or boxes with nothing more to them, which
  /// in a large scene is nearly all of them. Returns where it stopped.
  [[gnu::flatten]] std::size_t draw_plain_run(const Extras::Child* children, std::size_t next,
                                              std::size_t end, const Transform parent,
                                              const Color inherited) {
    // Sines are found a block at a time, in a loop of their own that the compiler can vectorise.
    constexpr std::size_t block = 64;
    std::array<float, block> cosines;
    std::array<float, block> sines;
    for (std::size_t count = block; count == block; next += count) {
      for (count = 0; count < std::min(block, end - next); ++count) {
        const std::uint32_t index = children[next + count].index;
        if (tree_.looks[index].has_extras) break;
        sines[count] = rotation(index);
      }
      for (std::size_t i = 0; i < count; ++i) {
        const Vec2 axis = quick_direction(sines[i]);
        cosines[i] = axis.x;
        sines[i] = axis.y;
      }
      for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t index = children[next + i].index;
        const Look& look = tree_.looks[index];
        if (!look.visible) continue;
        const Style now = style(index);
        const Color tint = tint_of(look, now, inherited);
        const Transform own = Transform::of(position(index), {cosines[i], sines[i]}, now.scale);
        if (tint.a > 0) draw_plain(look, parent * own, tint);
      }
    }
    return next;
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
    std::size_t next = 0;
    std::size_t count = children->size();
    for (bool own_drawn = false; !own_drawn || next < count;) {
      const std::size_t end = own_drawn ? count : std::min(behind, count);
      next = draw_plain_run(children->data(), next, end, own, tint);
      bool changed = false;
      if (next < end) {
        changed = visit((*children)[next++].index, own, tint);
      } else if (!std::exchange(own_drawn, true)) {
        changed = draw_content(index, own, tint);
      }
      if (!changed) continue;
      called = true;
      if (tree_.slots.generation(index) != generation) break;
      tree_.land_jumps();
      children = &tree_.children(index);
      count = std::min(count, children->size());  // Any that were added wait for the next frame.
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
