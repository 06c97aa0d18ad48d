#include "chick/view/inks.hpp"

namespace chick {
namespace {

/// Together, the inks cost 78 of the 90 stars that the levels award.
constexpr std::array<Ink, 8> all_inks{{{"ink", "Ink", 0, look::ink},
                                       {"red", "Cherry", 3, look::red},
                                       {"green", "Grass", 5, look::green},
                                       {"blue", "Sky", 7, look::blue},
                                       {"crayon", "Crayon", 10, look::orange, "CRAYON"},
                                       {"candy", "Candy", 14, look::red, "STRIPES"},
                                       {"rainbow", "Rainbow", 17, look::white, "RAINBOW"},
                                       {"glow", "Glow", 22, look::purple, "GLOW"}}};

constexpr const char* ink_shader = R"(
vec4 effect(vec2 uv) {
  vec4 color = image(uv);
  vec2 at = node_point();
#ifdef CRAYON
  vec2 tooth = floor(mat2(0.8, 0.6, -0.6, 0.8) * at / vec2(3.2, 1.6));
  float grain = fract(sin(dot(tooth, vec2(41.3, 17.9))) * 913.7);
  color = vec4(color.rgb * (0.78 + 0.22 * grain), color.a * (1.0 - 0.85 * smoothstep(0.6, 0.95, grain)));
#endif
#ifdef STRIPES
  color.rgb = mix(color.rgb, vec3(1.0), 0.8 * smoothstep(0.5, 0.6, abs(fract((at.x + 0.6 * at.y) / 22.0) * 2.0 - 1.0)));
#endif
#ifdef RAINBOW
  color.rgb = 0.58 + 0.4 * cos((at.x + 0.7 * at.y) / 42.0 - 2.0 * time + vec3(0.0, 2.1, 4.2));
#endif
#ifdef GLOW
  color.a = min(1.0, color.a * (1.25 + 0.45 * sin(4.0 * time - (at.x + at.y) / 50.0)));
#endif
  return color;
}
)";

}  // namespace

std::span<const Ink> inks() { return all_inks; }

InkLayer::InkLayer(Scene& scene, const Node& parent, const Ink& ink)
    : scene_(scene), ink_(ink), node_(scene.group({.z = line_layer, .parent = parent})) {
  if (!ink.effect) return;
  const tumble::Shader shader{ink_shader, "inks"};
  shader.set_feature(ink.effect, true);
  node_.set_shader(shader);
}

void InkLayer::draw(const std::vector<Vec2>& line) const {
  for (const Node& child : node_.children()) child.remove();
  const auto add = [&](float width, Color color) {
    scene_.stroke(
        {.points = line, .width = width, .color = color, .body = std::nullopt, .parent = node_});
  };
  const bool glows = ink_.effect && std::string_view{ink_.effect} == "GLOW";
  for (int ring = glows ? 4 : 0; ring > 0; --ring)
    add(line_width + 6 * static_cast<float>(ring), ink_.color.faded(0.12F));
  add(line_width, ink_.color);
  if (glows) add(line_width / 2, look::white);
}

}  // namespace chick
