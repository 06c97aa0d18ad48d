#pragma once

// Draws a `Quad`, in the GLSL common to 3.30 and ES 3.00. The numbers are those of `Quad::Mode`.
namespace tumble::gfx {

inline constexpr const char* quad_vertex_shader = R"(
layout(location = 0) in vec2 origin;
layout(location = 1) in vec4 axes;
layout(location = 2) in vec4 values;
layout(location = 3) in vec4 color;
layout(location = 4) in vec2 mode_and_texture;
uniform vec2 to_clip;
out vec2 place;
flat out vec4 paint;
flat out vec4 box;
flat out vec4 info;  // Mode, texture, and a box's units per pixel along each axis.

void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
  vec2 along = corner * 2.0 - 1.0;
  paint = vec4(color.rgb * color.a, color.a);
  box = values;
  info = vec4(mode_and_texture, 0.0, 0.0);
  if (info.x < 1.5) {
    place = mix(values.xy, values.zw, corner);
  } else if (info.x < 2.5) {
    vec2 pixels = max(vec2(length(axes.xy), length(axes.zw)), 1e-4);
    along *= 1.0 + 0.75 / pixels;  // Room for the soft edge.
    place = along * values.xy;
    info.zw = values.xy / pixels;
    // The soft edge keeps a box a pixel wide however thin it is, so it must fade instead.
    vec2 wide = min(pixels * 2.0, 1.0);
    vec2 fade = 4.0 * wide / ((wide + 1.0) * (wide + 1.0));
    paint *= fade.x * fade.y;
  } else {
    place = vec2(gl_VertexID == 0 ? values.x : gl_VertexID == 1 ? values.y : values.z, 0.0);
  }
  vec2 at = origin + axes.xy * along.x + axes.zw * along.y;
  // A triangle's fourth corner repeats its third.
  if (info.x > 2.5) at = gl_VertexID == 0 ? origin : gl_VertexID == 1 ? axes.xy : axes.zw;
  gl_Position = vec4(at * to_clip - 1.0, 0.0, 1.0);
}
)";

inline constexpr const char* quad_fragment_shader = R"(
uniform sampler2D textures[8];
in vec2 place;
flat in vec4 paint;
flat in vec4 box;
flat in vec4 info;
out vec4 result;

// Samplers can be indexed only by constants, and inside a branch need explicit gradients.
#define TEXEL(i) textureGrad(textures[i], place, dx, dy)
vec4 texel(float i, vec2 dx, vec2 dy) {
  if (i < 0.5) return TEXEL(0);
  if (i < 1.5) return TEXEL(1);
  if (i < 2.5) return TEXEL(2);
  if (i < 3.5) return TEXEL(3);
  if (i < 4.5) return TEXEL(4);
  if (i < 5.5) return TEXEL(5);
  if (i < 6.5) return TEXEL(6);
  return TEXEL(7);
}

float box_coverage() {
  vec2 beyond = abs(place) - box.xy + box.z;
  vec2 outside = max(beyond, 0.0);
  float gap = length(outside) + min(max(beyond.x, beyond.y), 0.0) - box.z;
  vec2 facing = length(outside) > 0.0 ? normalize(outside) : step(beyond.yx, beyond.xy);
  float pixel = length(facing * info.zw);
  float hole = box.w > 0.0 ? clamp(0.5 - (gap + box.w) / pixel, 0.0, 1.0) : 0.0;
  return clamp(0.5 - gap / pixel, 0.0, 1.0) - hole;
}

void main() {
  vec2 dx = dFdx(place);
  vec2 dy = dFdy(place);
  if (info.x < 1.5) {
    // A slightly sharper mipmap than the default, which blurs line art.
    vec4 found = texel(info.y, dx * 0.7, dy * 0.7);
    result = paint * (info.x < 0.5 ? found : found.rrrr);
  } else if (info.x < 2.5) {
    result = paint * box_coverage();
  } else {
    result = paint * clamp((1.0 - place.x) / max(length(vec2(dx.x, dy.x)), 1e-5), 0.0, 1.0);
  }
}
)";

}  // namespace tumble::gfx
