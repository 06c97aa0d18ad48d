#pragma once

// The shaders that draw a `Quad`, in the GLSL common to 3.30 and ES 3.00. Mode numbers are those of
// `Quad::Mode`. `MODE_` and `SLOT_` give their argument, or a constant if all of a draw call's
// quads agree. `TEXTURES_` and `POINTS_` come from the call's `DrawPlan`. `SQUARE_` is defined if
// any of its textures is not smooth. Names that end in `_` share a scope with a game's own shader.
//
// `height_` is the target's height, and negative for a texture. It changes no pixel. Mesa 22 turns
// `gl_FragCoord` the right way up for a new target only once a fragment uniform has changed.
namespace tumble::gfx {

inline constexpr const char* quad_vertex_shader = R"(
layout(location = 0) in vec2 origin;
layout(location = 1) in vec4 axes;
layout(location = 2) in vec4 values;
layout(location = 3) in vec4 color;
layout(location = 4) in vec3 kind;  // Its mode, texture and opacity.
uniform vec2 to_clip_;
// Negative for a texture that is not smooth.
uniform vec2 sizes_[8];
out vec2 place_;
flat out vec4 paint_;
flat out vec4 box_;
// Mode and texture. Then for a box its units per pixel along each axis; for a picture, what its
// gradients are multiplied by and how many pixels a texel covers.
flat out vec4 info_;
#ifdef EFFECT_
out vec2 uv_;
flat out vec4 place_per_uv_;
flat out float opacity_;
#endif
#ifdef SQUARE_
// The texture's size, or 0 if it is smooth, and how steeply one texel blends into the next.
flat out vec4 grid_;
#endif
#ifdef POINTS_
// The quad's middle in pixels, and the inverse of its axes. `place_` is then that of a corner.
flat out vec4 middle_;
flat out vec4 to_along_;
#endif

void main() {
#ifdef POINTS_
  int corner = 3;
#else
  int corner = gl_VertexID & 3;
#endif
  vec2 along = vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
  vec2 pixels = max(vec2(length(axes.xy), length(axes.zw)), 1e-4);
  vec4 per_uv = vec4(0.0);
  float mode = MODE_(kind.x);
  float alpha = color.a;
#ifdef EFFECT_
  opacity_ = kind.z / 255.0;
  alpha = min(alpha / max(opacity_, 1e-6), 1.0);
#endif
#ifdef SQUARE_
  grid_ = vec4(0.0);
#endif
  paint_ = vec4(color.rgb * alpha, alpha);
  box_ = values;
  info_ = vec4(kind.xy, 0.0, 0.0);
  if (mode < 3.5) {
    vec2 size = sizes_[int(SLOT_(kind.y))];
    vec2 texel = 1.0 / abs(size);
    vec2 span = values.zw - values.xy;
    vec2 middle = (values.xy + values.zw) * 0.5;
    vec2 texels = abs(span) / texel;
    vec2 shrink = texels / (2.0 * (mode == 1.0 ? pixels.yx : pixels));
    float most = max(max(shrink.x, shrink.y), 1e-4);
    float inset = 0.5;
#ifdef SQUARE_
    // Texels blend only across the one pixel that their edge falls in, so that all look as wide as
    // each other. Upright and at a whole scale, they are so with no blend at all.
    vec2 scale = 1.0 / max(shrink, 1e-6);
    vec2 times = max(round(scale), 1.0);
    bool upright = min(abs(axes.x) + abs(axes.w), abs(axes.y) + abs(axes.z)) < 0.01;
    vec2 whole = upright ? step(abs(scale - times) * texels, vec2(0.05)) : vec2(0.0);
    if (size.x < 0.0) grid_ = vec4(-size, mix(max(scale, 1.0), vec2(1e6), whole));
#endif
    info_.zw = vec2(SHARPNESS_, 1.0 / most);
    if (mode != 2.0) {
      along *= 1.0 + 0.0005 / pixels;  // Rounding must leave no crack between neighbours.
    } else if (most * SHARPNESS_ > 1.0 && size.x > 0.0) {
      float deepest = floor(log2(max(1.0, min(texels.x, texels.y) / 3.0)));
      float level = min(log2(most * SHARPNESS_), deepest);
      info_.z = exp2(level) / most;
      inset = 1.5 * exp2(ceil(level)) - 1.0;
    }
    vec2 reach = max(texels * 0.5 - inset, 0.0) * texel;
    box_ = vec4(middle - reach, middle + reach);
    per_uv = mode == 1.0 ? vec4(0.0, -span.y, span.x, 0.0) : vec4(span.x, 0.0, 0.0, span.y);
    place_ = middle + (per_uv.xy * along.x + per_uv.zw * along.y) * 0.5;
  } else if (mode < 4.5) {
    along *= 1.0 + 0.75 / pixels;  // Room for the soft edge.
    place_ = along * values.xy;
    per_uv = vec4(values.x, 0.0, 0.0, values.y) * 2.0;
    info_.zw = values.xy / pixels;
    // The soft edge keeps a box a pixel wide however thin it is, so it must fade instead.
    vec2 wide = min(pixels * 2.0, 1.0);
    vec2 fade = 4.0 * wide / ((wide + 1.0) * (wide + 1.0));
    paint_ *= fade.x * fade.y;
  } else {
    int index = mode > 6.5 ? corner & 1 : min(corner, 2);
    place_ = vec2(values[index], 0.0);
    along = vec2(0.0);
    if (mode > 5.5) {
      int bits = int(place_.x);
      place_ = vec2(bits >> 8, (bits & 255) << 8 | int(values.w) >> 8 * index & 255) / 65534.0;
      info_.z = SHARPNESS_;
      // A pixel's coverage is its dot product with this.
      box_ = mode > 6.5 ? vec4(-axes.zw, 1.0 + dot(origin, axes.zw), 0.0) : vec4(0.0, 0.0, 1.0, 0.0);
#ifdef SQUARE_
      vec2 size = sizes_[int(kind.y)];
      if (size.x < 0.0) grid_ = vec4(-size, 8.0, 8.0);
#endif
    }
  }
#ifdef EFFECT_
  uv_ = along * 0.5 + 0.5;
  place_per_uv_ = per_uv;
#endif
  vec2 at = origin + axes.xy * along.x + axes.zw * along.y;
  // A triangle's fourth corner repeats its third.
  if (mode > 4.5) at = corner == 0 ? origin : corner == 1 ? axes.xy : axes.zw;
  if (mode > 6.5) at = ((corner & 1) == 0 ? origin : axes.xy) + axes.zw * float(corner >> 1);
  gl_Position = vec4(at * to_clip_ - 1.0, 0.0, 1.0);
#ifdef POINTS_
  vec4 grown = axes * along.xxyy;
  vec2 extent = abs(grown.xy) + abs(grown.zw);
  // The nudge gives a pixel that is centred on an edge to the same side as a triangle would.
  middle_ = vec4(origin - 0.002, mode < 3.5 ? (values.xy + values.zw) * 0.5 : vec2(0.0));
  to_along_ = vec4(grown.w, -grown.y, -grown.z, grown.x) / (grown.x * grown.w - grown.y * grown.z);
  gl_PointSize = 2.0 * max(extent.x, extent.y) + 0.02;
  // A point whose middle is outside the target would be dropped whole.
  gl_Position.xy = clamp(origin * to_clip_ - 1.0, -1.0, 1.0);
#endif
}
)";

inline constexpr const char* quad_fragment_shader = R"(
uniform sampler2D textures_[8];
in vec2 place_;
flat in vec4 paint_;
flat in vec4 box_;
flat in vec4 info_;
out vec4 result_;
vec2 dx_;
vec2 dy_;
vec2 pixel_;
uniform float height_;

// Samplers can be indexed only by constants, and inside a branch need explicit gradients.
#define TEXEL_(i) textureGrad(textures_[i], at, dx_ * info_.z, dy_ * info_.z)
vec4 texel_(vec2 at) {
  if (TEXTURES_ == 1 || SLOT_(info_.y) < 0.5) return TEXEL_(0);
  if (TEXTURES_ == 2 || SLOT_(info_.y) < 1.5) return TEXEL_(1);
  if (SLOT_(info_.y) < 2.5) return TEXEL_(2);
  if (TEXTURES_ == 4 || SLOT_(info_.y) < 3.5) return TEXEL_(3);
  if (SLOT_(info_.y) < 4.5) return TEXEL_(4);
  if (SLOT_(info_.y) < 5.5) return TEXEL_(5);
  if (SLOT_(info_.y) < 6.5) return TEXEL_(6);
  return TEXEL_(7);
}

// `box` is as a quad's values, and `unit` its units per pixel along each axis.
float coverage_(vec2 at, vec4 box, vec2 unit) {
  vec2 beyond = abs(at) - box.xy + box.z;
  vec2 outside = max(beyond, 0.0);
  float gap = length(outside) + min(max(beyond.x, beyond.y), 0.0) - box.z;
  vec2 facing = length(outside) > 0.0 ? normalize(outside) : step(beyond.yx, beyond.xy);
  float pixel = length(facing * unit);
  float hole = box.w > 0.0 ? clamp(0.5 - (gap + box.w) / pixel, 0.0, 1.0) : 0.0;
  return clamp(0.5 - gap / pixel, 0.0, 1.0) - hole;
}

#ifdef SQUARE_
flat in vec4 grid_;
#endif

vec4 shade_(vec2 at) {
  bool is_mesh = MODE_(info_.x) > 5.5;
  if (MODE_(info_.x) < 3.5 || is_mesh) {
#ifdef SQUARE_
    if (grid_.x > 0.0) {
      // The nudge sends all the pixels that are centred on an edge to the same side of it.
      vec2 texels = at * grid_.xy + step(1e5, grid_.zw) * 0.002;
      vec2 edge = floor(texels + 0.5);
      at = (edge + clamp((texels - edge) * grid_.zw, -0.5, 0.5)) / grid_.xy;
    }
#endif
    vec4 found = texel_(is_mesh ? at : clamp(at, box_.xy, box_.zw));
    if (is_mesh) return paint_ * found * clamp(dot(box_.xy, pixel_) + box_.z, 0.0, 1.0);
    // A glyph that is enlarged past its largest raster gets its edge back.
    float ink = clamp((found.r - 0.5) * max(info_.w, 1.0) + 0.5, 0.0, 1.0);
    return paint_ * (MODE_(info_.x) < 2.5 ? found : vec4(ink));
  }
  if (MODE_(info_.x) < 4.5) return paint_ * coverage_(at, box_, info_.zw);
  return paint_ * clamp((1.0 - at.x) / max(length(vec2(dx_.x, dy_.x)), 1e-5), 0.0, 1.0);
}

#ifdef EFFECT_
uniform float time;
in vec2 uv_;
flat in vec4 place_per_uv_;
flat in float opacity_;
uniform vec2 to_node_[3];
vec4 effect(vec2 uv);
vec2 node_point() {
  return to_node_[0] * pixel_.x + to_node_[1] * pixel_.y + to_node_[2];
}
vec4 image(vec2 uv) {
  vec4 found = shade_(place_ + place_per_uv_.xy * (uv.x - uv_.x) + place_per_uv_.zw * (uv.y - uv_.y));
  return vec4(found.rgb / max(found.a, 1e-6), found.a);
}
#endif

#ifdef MASKS_
// For each: the two axes from pixels, their origin, and the box.
uniform vec4 masks_[3 * MASKS_];
#endif

#ifdef POINTS_
flat in vec4 middle_;
flat in vec4 to_along_;
#endif

void main() {
  pixel_ = vec2(gl_FragCoord.x, min(gl_FragCoord.y, abs(height_)));
  dx_ = dFdx(place_);
  dy_ = dFdy(place_);
#if defined(POINTS_)
  vec2 from = pixel_ - middle_.xy;
  vec2 along = to_along_.xy * from.x + to_along_.zw * from.y;
  vec2 reach = place_ - middle_.zw;
  dx_ = reach * to_along_.xy;
  dy_ = reach * to_along_.zw;
  result_ = shade_(middle_.zw + reach * along - 0.002 * (dx_ + dy_));
  if (!(max(abs(along.x), abs(along.y)) < 1.0)) result_ = vec4(0.0);
#elif defined(EFFECT_)
  result_ = clamp(effect(uv_), 0.0, 1.0);
  result_.a *= opacity_;
  result_.rgb *= result_.a;
#else
  result_ = shade_(place_);
#endif
#ifdef MASKS_
  for (int i = 0; i < 3 * MASKS_; i += 3) {
    vec4 axes = masks_[i];
    vec2 at = axes.xy * pixel_.x + axes.zw * pixel_.y + masks_[i + 1].xy;
    result_ *= coverage_(at, masks_[i + 2], vec2(length(axes.xz), length(axes.yw)));
  }
#endif
}
)";

}  // namespace tumble::gfx
