#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <tumble/core/color.hpp>
#include <tumble/core/geometry.hpp>

#include "gfx/texture.hpp"

namespace tumble::gfx {

/// The one thing that the GPU draws, so that sprites, shapes and text can share a draw call. It is
/// in the target's pixels, with y up.
struct Quad {
  enum Mode : std::uint8_t {
    /// `origin` ± `x` ± `y`. `values` are the left, bottom, right and top in the texture.
    sprite,
    /// The same, from a texture of coverage.
    glyph,
    /// The same extent, with smooth edges. `values` are its half width, half height, corner radius
    /// and ring thickness (0 to fill it), in any one unit.
    box,
    /// With corners at `origin`, `x` and `y`. `values` has a number for each corner; the triangle
    /// fades out over the last pixel before that number reaches 1.
    triangle,
  };

  Vec2 origin;
  Vec2 x;
  Vec2 y;
  std::array<float, 4> values;
  Color color;
  Mode mode;
  std::uint8_t texture;
};

inline constexpr std::size_t textures_per_call = 8;

/// What a batch is drawn on.
class Target {
 public:
  virtual ~Target() = default;
  virtual void clear(Rect area, Color color) = 0;
  virtual void draw(std::span<const Quad> quads, std::span<const Texture* const> textures,
                    Rect clip) = 0;
};

/// Gathers quads, in order, into as few draw calls as it can.
class Batch {
 public:
  /// With no target, it only counts.
  void begin(Target* target, Rect area);
  void flush();

  Rect clip() const { return clip_; }
  void set_clip(Rect clip);
  /// Fills the clip with an opaque colour, without a draw call.
  void clear(Color color);

  /// Drops the quad if it is out of sight. Triangles are culled by the mesh, not one by one.
  void add(const Quad& quad) {
    if (quad.mode != Quad::triangle && !in_sight(quad)) return;
    if (count_ == quads_per_call) flush();
    store(quad, 0);
  }
  void add(const Quad& quad, const Texture& texture) {
    if (!in_sight(quad)) return;
    if (count_ == quads_per_call) flush();
    if (&texture != last_texture_) select(texture);
    store(quad, last_slot_);
  }

  /// Since `begin`.
  int draw_calls() const { return draw_calls_; }
  std::size_t quads_drawn() const { return quads_drawn_; }

 private:
  /// A draw call's quads fit in a processor's second-level cache.
  static constexpr std::size_t quads_per_call = 16384;

  bool in_sight(const Quad& quad) const {
    return std::abs(quad.origin.x - center_.x) <
               std::abs(quad.x.x) + std::abs(quad.y.x) + reach_.x &&
           std::abs(quad.origin.y - center_.y) < std::abs(quad.x.y) + std::abs(quad.y.y) + reach_.y;
  }
  /// Field by field, from registers. Copied whole, the quad would first be built on the stack and
  /// then read back in wider pieces, which stalls the processor.
  void store(const Quad& quad, std::uint8_t slot) {
    Quad& to = quads_[count_++];
    to.origin = {quad.origin.x, quad.origin.y};
    to.x = {quad.x.x, quad.x.y};
    to.y = {quad.y.x, quad.y.y};
    to.values = quad.values;
    to.color = quad.color;
    to.mode = quad.mode;
    to.texture = slot;
  }
  void select(const Texture& texture);

  Target* target_ = nullptr;
  Rect clip_;
  /// The clip again, with a pixel more for soft edges.
  Vec2 center_;
  Vec2 reach_;
  std::vector<Quad> quads_ = std::vector<Quad>(quads_per_call);
  std::size_t count_ = 0;
  std::vector<const Texture*> textures_;
  const Texture* last_texture_ = nullptr;
  std::uint8_t last_slot_ = 0;
  int draw_calls_ = 0;
  std::size_t quads_drawn_ = 0;
};

}  // namespace tumble::gfx
