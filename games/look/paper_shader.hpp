#pragma once

namespace look {

/// The shader that draws the graph paper. In it, `node_point()` is relative to a corner of the
/// grid. Each row of `marks` has two bit masks of columns: x for safe cells, and y for conflicts.
inline constexpr const char* paper_shader = R"(
uniform vec2 cell;
uniform vec3 tint;
uniform vec4 rule;

#ifdef WRINKLES
uniform float wrinkles;

vec2 scatter(vec2 place) {
  vec3 mixed = fract(place.xyx * vec3(0.1173, 0.1319, 0.0987));
  mixed += dot(mixed, mixed.yzx + 27.31);
  return fract((mixed.xx + mixed.yz) * mixed.zy);
}

// Cell noise: each scattered point's neighbourhood is a facet that slopes toward it, lit from the
// upper left. The points keep near enough to a lattice for the nearest to be one of four.
float relief(vec2 at) {
  vec2 first = floor(at);
  vec2 nearest = vec2(9.0);
  for (int i = 0; i < 4; ++i) {
    vec2 corner = first + vec2(i & 1, i >> 1);
    vec2 away = corner + (scatter(corner) - 0.5) * 0.62 - at;
    if (dot(away, away) < dot(nearest, nearest)) nearest = away;
  }
  return dot(nearest, vec2(0.6, -0.8));
}
#endif

#ifdef PICTURE
uniform sampler2D picture;
uniform vec4 frame;
uniform float picture_opacity;
#endif

#ifdef MARKS
// For each row, a bit for each safe cell, and a bit for each conflict.
uniform vec2 marks[32];
uniform vec3 safe;
uniform vec3 conflict;
#endif

vec4 effect(vec2 uv) {
  vec2 at = node_point();
  vec2 pixel = fwidth(at);
  vec3 color = tint;
#ifdef PICTURE
  vec2 place = (at - frame.xy) / frame.zw;
  vec4 texel = texture(picture, place) * picture_opacity;
  if (place == clamp(place, 0.0, 1.0)) color = color * (1.0 - texel.a) + texel.rgb;
#endif
#ifdef MARKS
  ivec2 under = ivec2(floor(at / cell));
  if (under == clamp(under, ivec2(0), ivec2(23, 31))) {
    ivec2 bits = (ivec2(marks[under.y]) >> under.x) & 1;
    // Conflicts are striped too, so that colour is not the only sign.
    float stripe = smoothstep(0.2, 0.3, abs(fract((at.x + at.y) / 25.0) - 0.5));
    if (bits.y == 1) color = mix(color, conflict, 0.35 + 0.3 * stripe);
    else if (bits.x == 1) color = mix(color, safe, 0.35);
  }
#endif
  vec2 gap = abs(fract(at / cell + 0.5) - 0.5) * cell;
  vec2 cover = clamp((0.8 - gap) / pixel + 0.5, vec2(0.0), min(1.6 / pixel, 1.0));
  color = mix(color, rule.rgb, rule.a * max(cover.x, cover.y));
#ifdef WRINKLES
  color *= 1.0 + wrinkles * 0.05 * relief(mat2(0.8, 0.6, -0.6, 0.8) * at / vec2(260.0, 150.0));
#endif
  return vec4(color, 1.0);
}
)";

}  // namespace look
