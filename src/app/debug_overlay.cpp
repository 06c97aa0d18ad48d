#include "app/debug_overlay.hpp"

#include "nodes/drawing.hpp"
#include "physics/scene_hooks.hpp"

namespace tumble {
namespace {

// The colour of each kind of outline, in the order of `physics::OutlineKind`.
constexpr std::array<Color, 7> outline_colors{"#00a651", "#1e6fff", "#ff2d78", "#8d8d99",
                                              "#ff9500", "#00b8c4", "#e00000"};

void smooth(double& average, double sample) {
  average = average == 0 ? sample : average + (sample - average) / 20;
}

}  // namespace

void DebugOverlay::note_frame(double when, double cost) {
  if (last_frame_ != 0) smooth(interval_, when - last_frame_);
  smooth(cost_, cost);
  last_frame_ = when;
}

void DebugOverlay::draw_timeline(gfx::Painter& painter, SceneState& scene_state, Vec2 pixels,
                                 std::int64_t tick, std::int64_t last) {
  Pen::State state{painter, scene_state.tree, {}};
  Pen pen{state};
  const float height = timeline_share * pixels.y;
  const float foot = pixels.y - height;
  const float x =
      pixels.x * static_cast<float>(tick) / static_cast<float>(std::max<std::int64_t>(1, last));
  pen.rect({{0, foot}, pixels}, "#000000c0");
  pen.rect({{0, foot}, {x, foot + height / 6}}, "#f9d44f");
  pen.circle({x, foot + height / 12}, height / 5, "#f9d44f");
  pen.text(formatted("Tick {} of {} · F6 play · F7 back · F8 step", tick, last),
           {pixels.x / 2, foot + 0.6F * height}, std::min(0.45F * height, pixels.x / 26),
           "#ffffff");
}

void DebugOverlay::draw(gfx::Painter& painter, SceneState& scene_state,
                        const Viewport& view) const {
  const std::string figures = formatted(
      "frame {:.2f} ms, {:.0f} fps\ndraw calls {}, quads {}\nnodes {}, bodies {}\ntextures {:.1f} "
      "MiB",
      cost_ * 1000, interval_ > 0 ? 1 / interval_ : 0, painter.batch.draw_calls(),
      painter.batch.quads_drawn(), scene_state.tree.slots.in_use(), scene_state.world.body_count(),
      static_cast<double>(scene_state.tree.assets.texture_memory() + painter.glyphs.memory()) /
          (1 << 20));
  const float unit = std::max(1.0F, std::min(view.pixels.size().x, view.pixels.size().y) / 600);

  Tree& tree = scene_state.tree;
  Pen::State state{painter, tree,
                   view.to_pixels() *
                       tree.view(Tree::main_camera, tree.transform(Tree::main_camera)) *
                       tree.transform(Tree::world_root)};
  Pen pen{state};
  const float width = 1.5F * unit / std::max(1e-6F, state.to_pixels.scale());
  physics::trace_outlines(
      scene_state.world, [&](std::span<const Vec2> line, physics::OutlineKind kind) {
        pen.line(line, width, outline_colors.at(static_cast<std::size_t>(kind)));
      });

  state.to_pixels = Transform::of(view.pixels.min, {1, 0}, {unit, unit});
  pen.rect({{4, 4}, {224, 91}}, "#000000b0", 6);
  pen.text(figures, {12, 47.5F}, 15, "#ffffff", Align::left);
}

}  // namespace tumble
