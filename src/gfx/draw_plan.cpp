#include "gfx/draw_plan.hpp"

#include <bit>

namespace tumble::gfx {
namespace {

/// A specialised shader takes time to compile, so only a call with this many quads gets one, or on
/// llvmpipe a call with this many pixels.
constexpr std::size_t many_quads = 1024;
constexpr float many_pixels = 256 * 256;
/// The side of llvmpipe's largest point, in pixels, less room for a soft edge.
constexpr float largest_point = 250;
/// A point saves llvmpipe as much time as it takes to shade about this many pixels.
constexpr float pixels_saved_by_point = 48;

DrawPlan::Quads kind_of_quads(const DrawCall& call) {
  if (call.modes == 1U << Quad::box) return DrawPlan::boxes;
  return call.modes == 1U << Quad::sprite && call.textures.size() == 1
             ? DrawPlan::sprites_of_one_texture
             : DrawPlan::any;
}

/// Returns whether a sprite is drawn so small that the shader would read a mipmap for it.
bool is_minified(const Quad& sprite, const Texture& texture) {
  const auto [left, bottom, right, top] = sprite.values;
  const Vec2 texels = Vec2{right - left, top - bottom} * Vec2{texture.width, texture.height};
  const Vec2 across = texels * Vec2{sprite.y.y, sprite.x.y};
  const Vec2 up = texels * Vec2{sprite.y.x, sprite.x.x};
  const float most = 2 * cross(sprite.x, sprite.y) / mipmap_sharpness;
  return std::max(dot(across, across), dot(up, up)) > most * most;
}

}  // namespace

DrawPlan plan_for_gpu(const DrawCall& call) {
  return {.quads = call.quads.size() >= many_quads ? kind_of_quads(call) : DrawPlan::any};
}

DrawPlan plan_for_llvmpipe(const DrawCall& call) {
  DrawPlan plan{.geometry = DrawPlan::corners};
  float area = 0;
  float area_as_points = 0;
  float largest = 0;
  for (const Quad& quad : call.quads) {
    if (quad.mode >= Quad::triangle) continue;
    const float side = 2 * std::max(std::abs(quad.x.x) + std::abs(quad.y.x),
                                    std::abs(quad.x.y) + std::abs(quad.y.y));
    area += 4 * std::abs(cross(quad.x, quad.y));
    area_as_points += side * side - pixels_saved_by_point;
    largest = std::max(largest, side);
  }
  if (call.quads.size() < many_quads && area < many_pixels) return plan;

  plan.quads = kind_of_quads(call);
  if (plan.quads == DrawPlan::any) {
    plan.textures = std::bit_ceil(call.textures.size());
    return plan;
  }
  // A game's shader may sample anywhere in the picture, and needs its neighbours' pixels.
  if (call.material.shader) return plan;
  if (largest <= largest_point && area_as_points <= area) plan.geometry = DrawPlan::points;
  if (plan.quads == DrawPlan::sprites_of_one_texture) {
    plan.needs_mipmaps = std::any_of(call.quads.begin(), call.quads.end(), [&](const Quad& quad) {
      return is_minified(quad, *call.textures[0]);
    });
  }
  return plan;
}

}  // namespace tumble::gfx
