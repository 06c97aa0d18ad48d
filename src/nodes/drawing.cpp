#include "nodes/drawing.hpp"

#include "gfx/shader_state.hpp"
#include "nodes/stills.hpp"

namespace tumble {
namespace {

/// The share of a font's size that its outline may have.
constexpr float widest_outline = 0.5F;

class Drawing {
 public:
  Drawing(Tree& tree, gfx::Painter& painter, float between)
      : tree_(tree), painter_(painter), between_(between), moment_{tree, between} {}

  /// Draws the world in the batch's clip. `screen` is from design pixels.
  void through(std::uint32_t camera, const Transform& screen, Color tint) {
    const Extras& extras = tree_.extras(camera);
    const Color background = multiplied(std::get<CameraContent>(extras.content).background, tint);
    if (background.a > 0) painter_.cover(background);
    const Transform eye = placed(camera);
    const Transform to_pixels = screen * tree_.view(camera, eye);
    draw_root(Tree::world_root, to_pixels, to_pixels.point(eye.origin),
              extras.layers == 0 ? all_layers : extras.layers, tint);
  }

  void draw_root(std::uint32_t root, const Transform& to_pixels, Vec2 eye, std::uint32_t layers,
                 Color tint) {
    root_to_pixels_ = to_pixels * placed(root);
    eye_ = eye;
    layers_ = layers;
    visit(root, to_pixels, tint, (layers & 1U) != 0);
  }

 private:
  /// As `Tree::transform`, between ticks.
  Transform placed(std::uint32_t index) const {
    const Transform own = moment_.local(index, moment_.style(index));
    return Tree::is_root(index) ? own : placed(tree_.links[index].parent) * own;
  }

  /// For a node with extras; its parent draws any other. `seen` is whether the parent is on one of
  /// the camera's layers. Returns true if a game's callback ran, and so the tree may have changed.
  bool visit(std::uint32_t index, const Transform& parent, Color inherited, bool seen) {
    const Look& look = tree_.looks[index];
    if (!look.visible || !look.has_extras) return false;
    const Style now = moment_.style(index);
    const Color tint = tint_of(look, now, inherited);
    if (tint.a == 0) return false;
    const Extras& extras = *tree_.links[index].extras;
    if (extras.layers != 0) seen = (extras.layers & layers_) != 0;
    Transform own = moment_.local(index, now);
    if (!extras.effects) return visit_with_extras(index, parent * own, tint, seen);

    const Effects& effects = *extras.effects;
    if (effects.parallax != Vec2{1, 1}) {
      own.origin += (Vec2{1, 1} - effects.parallax) *
                    (parent.inverse().point(eye_) - effects.parallax_origin);
    }
    const gfx::Material before = painter_.batch.material();
    painter_.batch.set_material(material_of(effects, before, parent * own));
    const bool called = visit_with_extras(index, parent * own, tint, seen);
    painter_.batch.set_material(before);
    return called;
  }

  gfx::Material material_of(const Effects& effects, gfx::Material material,
                            const Transform& to_pixels) const {
    material.blend = effects.blend.value_or(material.blend);
    const auto& shader = Shader::State::of(effects.shader);
    if (!shader) return material;
    for (Shader::State::Uniform& uniform : shader->uniforms) {
      uniform.texture = uniform.image.empty()
                            ? nullptr
                            : tree_.pictures[tree_.pictures.find(uniform.image)].texture;
    }
    return {material.blend, shader, static_cast<float>(tree_.seconds(between_)),
            shader->asks_node_point ? to_pixels.inverse() : Transform{}};
  }

  /// Calls `draw` with the batch kept inside the node, if that clips.
  template <class Draw>
  bool inside(std::uint32_t index, const Transform& own, Draw draw) {
    const auto& effects = tree_.links[index].extras->effects;
    if (!effects || !effects->clips) return draw();
    gfx::Batch& batch = painter_.batch;
    const Look& look = tree_.looks[index];
    const Vec2 half = look.size / 2;
    const Transform box = own * Transform{.origin = center_of(look)};
    const bool masked =
        look.corner_radius > 0 || std::abs(own.x.y) + std::abs(own.y.x) > 1e-4F * own.scale();
    const Rect before = batch.clip();
    const Rect area = box.bounds({-half, half}).grown(masked ? 1 : 0);
    if (!area.overlaps(before) || box.determinant() == 0) return false;
    batch.set_clip(area.clipped_to(before));
    if (masked)
      batch.push_mask({box.inverse(), half, std::min({look.corner_radius, half.x, half.y})});
    const bool called = draw();
    if (masked) batch.pop_mask();
    batch.set_clip(before);
    return called;
  }

  bool visit_with_extras(std::uint32_t index, const Transform& own, Color tint, bool seen) {
    const std::uint32_t generation = tree_.slots.generation(index);
    const auto gone = [&] { return tree_.slots.generation(index) != generation; };
    const auto& children = tree_.children(index);
    const auto behind =
        static_cast<std::size_t>(std::partition_point(children.begin(), children.end(),
                                                      [this](Extras::Child child) {
                                                        return tree_.links[child.index].z < 0;
                                                      }) -
                                 children.begin());
    // Any that a callback adds wait for the next frame.
    const std::size_t count = children.size();
    const auto draw = [&](std::size_t from, std::size_t to) {
      return from < to &&
             inside(index, own, [&] { return draw_children(index, from, to, own, tint, seen); });
    };
    bool called = draw(0, behind);
    if (!gone() && seen && draw_content(index, own, tint)) {
      called = true;
      tree_.land_jumps();
    }
    return (!gone() && draw(behind, count)) || called;
  }

  std::size_t draw_many(std::uint32_t index, const Brood& brood) {
    Extras& extras = tree_.extras(index);
    if (extras.children.size() < Stills::fewest) return draw_plain_run(brood);
    if (!extras.stills) extras.stills = std::make_shared<Stills>();
    return extras.stills->draw(brood, extras.children.size());
  }

  bool draw_children(std::uint32_t index, std::size_t next, std::size_t end, const Transform& own,
                     Color tint, bool seen) {
    const std::uint32_t generation = tree_.slots.generation(index);
    const auto* children = &tree_.children(index);
    bool called = false;
    for (end = std::min(end, children->size()); next < end; ++next) {
      if (seen && !tree_.looks[(*children)[next].index].has_extras)
        next = draw_many(index, {moment_, painter_.batch, children->data(), next, end, own, tint});
      if (next == end || !visit((*children)[next].index, own, tint, seen)) continue;
      called = true;
      if (tree_.slots.generation(index) != generation) break;
      tree_.land_jumps();
      children = &tree_.children(index);
      end = std::min(end, children->size());
    }
    return called;
  }

  bool draw_content(std::uint32_t index, const Transform& own, Color tint) {
    const Look& look = tree_.looks[index];
    const Extras& extras = *tree_.links[index].extras;
    const Color color = multiplied(look.color, tint);
    const Color outline = multiplied(extras.outline_color, tint);
    const Vec2 corner = -look.anchor * look.size;
    painter_.batch.set_opacity(tint.a);
    if (const auto* mesh = std::get_if<MeshContent>(&extras.content)) {
      const Transform shifted = own * Transform{.origin = corner - mesh->body.bounds().min};
      if (color.a > 0) mesh->body.draw(painter_.batch, shifted, color);
      mesh->outline.draw(painter_.batch, shifted, outline);
    } else if (const auto* label = std::get_if<LabelContent>(&extras.content)) {
      const Transform ems =
          own * Transform::of(corner, {1, 0}, {label->font_size, label->font_size});
      const float width =
          std::min(extras.outline_width / std::max(label->font_size, 1e-3F), widest_outline);
      gfx::draw_text(painter_, tree_.assets.fallback(), *label->font, label->layout,
                     {ems, color, outline, width});
    } else if (const auto* artwork = std::get_if<std::shared_ptr<Artwork>>(&extras.content)) {
      (*artwork)->draw({painter_, tree_, index, own, root_to_pixels_, tint, between_});
    } else if (const auto* canvas = std::get_if<CanvasContent>(&extras.content)) {
      const CanvasContent held = *canvas;
      Pen::State state{painter_, tree_, own, tint};
      Pen pen{state};
      (*held)(pen);
      return true;
    } else {
      draw_plain(tree_, painter_.batch, look, own, tint);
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
  Moment moment_;
  Transform root_to_pixels_;
  /// Where the camera looks, in pixels.
  Vec2 eye_;
  std::uint32_t layers_ = all_layers;
};

/// Gives a camera's image its size, and returns the way to it from design pixels.
Transform fit_image(const CameraContent& camera, const Tree& tree, const Showing& showing) {
  const Rect viewport = camera.viewport.value_or(tree.visible);
  const Vec2 wanted = viewport.size() * camera.resolution.value_or(showing.to_pixels.scale());
  const auto side = [](float pixels) {
    return static_cast<int>(std::clamp(std::round(pixels), 1.0F, float{largest_image_side}));
  };
  gfx::Texture& image = *camera.image;
  if (image.width != side(wanted.x) || image.height != side(wanted.y)) ++image.revision;
  image.width = side(wanted.x);
  image.height = side(wanted.y);
  const Vec2 scale = Vec2{image.width, image.height} / viewport.size();
  return Transform::of(-viewport.min * scale, {1, 0}, scale);
}

}  // namespace

void draw_tree(Tree& tree, gfx::Painter& painter, const Showing& showing) {
  tree.land_jumps();
  Drawing drawing{tree, painter, showing.between};
  gfx::Batch& batch = painter.batch;
  const Color tint = Color{}.faded(showing.opacity);
  const Rect screen = batch.clip();
  for (const bool on_images : {true, false}) {
    for (std::size_t i = 0, count = tree.cameras.size(); i < std::min(count, tree.cameras.size());
         ++i) {
      const std::uint32_t camera = tree.cameras[i];
      // A copy, as a canvas may remove the camera.
      const CameraContent content = std::get<CameraContent>(tree.extras(camera).content);
      if (!tree.is_shown(camera) || on_images != (content.image != nullptr)) continue;
      if (!on_images) {
        batch.set_clip(content.viewport
                           ? showing.to_pixels.bounds(*content.viewport).clipped_to(screen)
                           : screen);
        drawing.through(camera, showing.to_pixels, tint);
        continue;
      }
      batch.flush();
      const Transform to_image = fit_image(content, tree, showing);
      batch.aim(content.image.get());
      batch.set_clip({{}, {content.image->width, content.image->height}});
      batch.clear(transparent);
      drawing.through(camera, to_image, {});
      batch.aim(nullptr);
    }
  }
  batch.set_clip(screen);
  drawing.draw_root(Tree::hud_root, showing.to_pixels, showing.to_pixels.point(tree.screen_center),
                    all_layers, tint);
}

}  // namespace tumble
