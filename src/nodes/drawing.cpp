#include "nodes/drawing.hpp"

#include "gfx/shader_state.hpp"
#include "nodes/camera_view.hpp"
#include "nodes/draw_effects.hpp"
#include "nodes/static_cache.hpp"

namespace tumble {
namespace {

/// Walks a tree for one frame, and adds its visible nodes to the batch in drawing order.
class Drawing {
 public:
  Drawing(Tree& tree, gfx::Painter& painter, float between)
      : tree_(tree), painter_(painter), between_(between), frame_{tree, between} {}

  /// Draws the world through a camera, inside the batch's clip. `screen` is the transform from
  /// design pixels to the target's pixels.
  void through(std::uint32_t camera, const Transform& screen, Color tint) {
    const Color background = multiplied(tree_.get<CameraView>(camera).background, tint);
    if (background.a > 0) painter_.cover(background);
    const Transform eye = placed(camera);
    const Transform to_pixels = screen * tree_.view(camera, eye);
    draw_root(Tree::world_root, to_pixels, to_pixels.point(eye.origin),
              layers_seen_by(tree_, camera), tint);
  }

  void draw_root(std::uint32_t root, const Transform& to_pixels, Vec2 eye, std::uint32_t layers,
                 Color tint) {
    root_to_pixels_ = to_pixels * placed(root);
    eye_ = eye;
    layers_ = layers;
    visit(root, to_pixels, tint, (layers & 1U) != 0);
  }

 private:
  /// Returns the same transform as `Tree::transform`, but interpolated between ticks.
  Transform placed(std::uint32_t index) const {
    const Transform own = frame_.local(index, frame_.style(index));
    return Tree::is_root(index) ? own : placed(tree_.entries[index].parent) * own;
  }

  /// Draws a node that has components; a plain node is drawn by its parent. `seen` is whether the
  /// parent is on one of the camera's layers. Returns true if a game's callback ran, and so the
  /// tree may have changed.
  bool visit(std::uint32_t index, const Transform& parent, Color inherited, bool seen) {
    const RenderData& look = tree_.looks[index];
    if (!look.visible || !look.has_components) return false;
    const Style now = frame_.style(index);
    const Color tint = tint_of(look, now, inherited);
    if (tint.a == 0) return false;
    if (const std::uint32_t layers = layers_of(tree_, index)) seen = (layers & layers_) != 0;
    Transform own = frame_.local(index, now);
    const auto* found = tree_.find<DrawEffects>(index);
    if (!found) return draw_with_children(index, parent * own, tint, seen);

    const DrawEffects& effects = *found;
    if (effects.parallax != Vec2{1, 1}) {
      own.origin += (Vec2{1, 1} - effects.parallax) *
                    (parent.inverse().point(eye_) - effects.parallax_origin);
    }
    const gfx::Material before = painter_.batch.material();
    painter_.batch.set_material(material_of(effects, before, parent * own));
    const bool called = draw_with_children(index, parent * own, tint, seen);
    painter_.batch.set_material(before);
    return called;
  }

  gfx::Material material_of(const DrawEffects& effects, gfx::Material material,
                            const Transform& to_pixels) const {
    material.blend = effects.blend.value_or(material.blend);
    const auto& shader = Shader::State::of(effects.shader);
    if (!shader) return material;
    for (Shader::State::Uniform& uniform : shader->uniforms) {
      uniform.texture = uniform.image.empty()
                            ? nullptr
                            : tree_.pictures[tree_.pictures.find(uniform.image)].texture;
    }
    return {material.blend, shader,
            shader->asks_time ? static_cast<float>(tree_.seconds(between_)) : 0,
            shader->asks_node_point ? to_pixels.inverse() : Transform{}};
  }

  /// Calls `draw`. If the node clips its children, drawing is clipped to the node during the call.
  template <class Draw>
  bool inside(std::uint32_t index, const Transform& own, Draw draw) {
    const auto* effects = tree_.find<DrawEffects>(index);
    if (!effects || !effects->clips) return draw();
    gfx::Batch& batch = painter_.batch;
    const RenderData& look = tree_.looks[index];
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

  bool draw_with_children(std::uint32_t index, const Transform& own, Color tint, bool seen) {
    const std::uint32_t generation = tree_.slots.generation(index);
    const auto gone = [&] { return tree_.slots.generation(index) != generation; };
    const auto& children = tree_.children(index);
    const auto behind = static_cast<std::size_t>(
        std::partition_point(children.begin(), children.end(),
                             [this](Child child) { return tree_.entries[child.index].z < 0; }) -
        children.begin());
    // The count is fixed here, so children that a callback adds wait for the next frame.
    const std::size_t count = children.size();
    if (count < StaticCache::fewest && tree_.find<StaticCache>(index))
      tree_.set<StaticCache>(index, nullptr);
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

  std::size_t draw_many(std::uint32_t index, const SiblingRange& siblings) {
    const std::size_t count = tree_.children(index).size();
    return count < StaticCache::fewest ? draw_plain_run(siblings)
                                       : tree_.get<StaticCache>(index).draw(siblings, count);
  }

  bool draw_children(std::uint32_t index, std::size_t next, std::size_t end, const Transform& own,
                     Color tint, bool seen) {
    const std::uint32_t generation = tree_.slots.generation(index);
    const auto* children = &tree_.children(index);
    bool called = false;
    for (end = std::min(end, children->size()); next < end; ++next) {
      if (seen && !tree_.looks[(*children)[next].index].has_components)
        next = draw_many(index, {frame_, painter_.batch, children->data(), next, end, own, tint});
      if (next == end || !visit((*children)[next].index, own, tint, seen)) continue;
      called = true;
      if (tree_.slots.generation(index) != generation) break;
      tree_.land_jumps();
      children = &tree_.children(index);
      end = std::min(end, children->size());
    }
    return called;
  }

  /// Draws the node itself, without its children. Returns true if a game's callback ran.
  bool draw_content(std::uint32_t index, const Transform& own, Color tint) {
    painter_.batch.set_opacity(tint.a);
    auto* drawable = tree_.find<Drawable>(index);
    if (!drawable) {
      draw_plain(tree_, painter_.batch, tree_.looks[index], own, tint);
      return false;
    }
    const bool calls_game = drawable->calls_game();
    drawable->draw({painter_, tree_, index, own, root_to_pixels_, tint, between_});
    return calls_game;
  }

  Tree& tree_;
  gfx::Painter& painter_;
  float between_;
  Interpolation frame_;
  Transform root_to_pixels_;
  /// The point at which the camera looks, in pixels. Parallax is measured from it.
  Vec2 eye_;
  std::uint32_t layers_ = all_layers;
};

/// Resizes a camera's render target, and returns the transform from design pixels to its pixels.
Transform fit_image(const CameraView& camera, const Tree& tree, const TreeDrawSettings& settings) {
  const Rect viewport = camera.viewport.value_or(tree.visible);
  const Vec2 wanted = viewport.size() * camera.resolution.value_or(settings.to_pixels.scale());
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

void draw_tree(Tree& tree, gfx::Painter& painter, const TreeDrawSettings& settings) {
  tree.land_jumps();
  Drawing drawing{tree, painter, settings.between};
  gfx::Batch& batch = painter.batch;
  const Color tint = Color{}.faded(settings.opacity);
  const Rect screen = batch.clip();
  for (const bool on_images : {true, false}) {
    for (std::size_t i = 0, count = tree.cameras.size(); i < std::min(count, tree.cameras.size());
         ++i) {
      const std::uint32_t camera = tree.cameras[i];
      // The view is copied, because a canvas's callback may remove the camera.
      const CameraView content = tree.get<CameraView>(camera);
      if (!tree.is_shown(camera) || on_images != (content.image != nullptr)) continue;
      if (!on_images) {
        batch.set_clip(content.viewport
                           ? settings.to_pixels.bounds(*content.viewport).clipped_to(screen)
                           : screen);
        drawing.through(camera, settings.to_pixels, tint);
        continue;
      }
      batch.flush();
      const Transform to_image = fit_image(content, tree, settings);
      batch.aim(content.image.get());
      batch.set_clip({{}, {content.image->width, content.image->height}});
      batch.clear(transparent);
      drawing.through(camera, to_image, {});
      batch.aim(nullptr);
    }
  }
  batch.set_clip(screen);
  drawing.draw_root(Tree::hud_root, settings.to_pixels,
                    settings.to_pixels.point(tree.screen_center), all_layers, tint);
}

}  // namespace tumble
