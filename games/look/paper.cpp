#include "look/paper.hpp"

#include <tumble/core/random.hpp>

#include "look/paper_shader.hpp"

namespace look {

using tumble::Vec2;

Paper add_paper(tumble::Scene& scene, const PaperDef& def) {
  const tumble::Shader shader{paper_shader, "paper"};
  shader.set("cell", def.cell);
  shader.set("tint", def.tint);
  shader.set("rule", blue.faded(def.grid_opacity));
  shader.set("safe", green);
  shader.set("conflict", red);
  shader.set("wrinkles", def.wrinkles);
  shader.set_feature("WRINKLES", def.wrinkles > 0);
  if (!def.picture.empty()) {
    const auto [corner, size] = std::pair{def.frame.min, def.frame.size()};
    shader.set_feature("PICTURE", true);
    shader.set_image("picture", def.picture);
    shader.set_repeat("picture", false);
    shader.set_numbers("frame", {corner.x, corner.y, size.x, size.y});
    shader.set("picture_opacity", def.picture_opacity);
  }
  const auto draw = [](tumble::Pen& pen) { pen.rect(pen.visible().grown(8), white); };
  scene.canvas({.draw = draw, .at = def.corner, .z = -100}).set_shader(shader);
  return {shader};
}

void Paper::mark(std::span<const Mark> marks) const {
  constexpr tumble::Cell most{24, 32};  // A float holds 24 bits exactly.
  std::array<unsigned, std::size_t{2} * most.y> bits{};
  for (const auto& [at, size, is_conflict] : marks) {
    for (int y = std::max(0, at.y); y < std::min(most.y, at.y + size.y); ++y) {
      for (int x = std::max(0, at.x); x < std::min(most.x, at.x + size.x); ++x)
        bits.at(2 * static_cast<std::size_t>(y) + (is_conflict ? 1 : 0)) |=
            1U << static_cast<unsigned>(x);
    }
  }
  shader.set_numbers("marks", {bits.begin(), bits.end()});
  shader.set_feature("MARKS", !marks.empty());
}

std::vector<Vec2> by_hand(const std::vector<Vec2>& path, bool closed) {
  constexpr float stride = 55;
  constexpr float waver = 1.4F;
  tumble::Random hand{path.size()};
  std::vector<Vec2> points;
  for (std::size_t i = 0; i + (closed ? 0 : 1) < path.size(); ++i) {
    const Vec2 from = path[i];
    const Vec2 to = path[(i + 1) % path.size()];
    const int steps = 1 + static_cast<int>(distance(from, to) / stride);
    for (int step = 0; step < steps; ++step) {
      points.push_back(lerp(from, to, static_cast<float>(step) / static_cast<float>(steps)) +
                       perpendicular(normalized(to - from)) * hand.range(-waver, waver));
    }
  }
  if (!closed) points.push_back(path.back());
  return points;
}

}  // namespace look
