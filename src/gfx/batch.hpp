#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <tumble/core/blend.hpp>
#include <tumble/core/color.hpp>
#include <tumble/gfx/shader.hpp>

#include "core/transform.hpp"
#include "gfx/texture.hpp"

namespace tumble::gfx {

/// The only primitive that the GPU draws, so that sprites, shapes and text can share a draw call.
/// Its coordinates are in the render target's pixels, with y up.
struct Quad {
  enum Mode : std::uint8_t {
    /// A textured quad with corners at `origin` ± `x` ± `y`. `values` are its left, bottom, right
    /// and top texture coordinates, and filtering is clamped to them.
    sprite,
    /// A sprite whose picture is stored on its texture rotated 90 degrees clockwise.
    turned,
    /// A sprite whose filtering is clamped at every mipmap level too, at some cost to its edges.
    tile,
    /// A sprite whose texture holds only coverage (alpha).
    glyph,
    /// An antialiased rounded box with a sprite's extent. `values` are its half width, half height,
    /// corner radius and ring thickness (0 to fill it), all in any one unit.
    box,
    /// A triangle with corners at `origin`, `x` and `y`. `values` has a number for each corner; the
    /// triangle fades out over the last pixel before that number reaches 1.
    triangle,
    /// A triangle that shows a texture. Each corner has two coordinates of 16 bits. The first three
    /// `values` are a corner's first and the high byte of its second, and the last has the low
    /// bytes.
    textured_triangle,
    /// The antialiased fringe of such a triangle, from `origin` to `x`. `y` is the unit vector in
    /// which
    /// it fades out.
    textured_edge,
  };

  Vec2 origin;
  Vec2 x;
  Vec2 y;
  std::array<float, 4> values;
  Color color;
  Mode mode;
  std::uint8_t texture;
  /// The node's opacity, which is already multiplied into the colour's alpha. It is kept so that it
  /// can be hidden from a game's shader.
  std::uint8_t opacity = 255;

  friend bool operator==(const Quad&, const Quad&) = default;
};

/// The origins and axes of many quads, as a structure of arrays so that loops over them vectorise.
struct Placements {
  static constexpr std::size_t most = 128;
  struct Points {
    std::array<float, most> x;
    std::array<float, most> y;
  };

  /// Sets entry `i` to an axis-aligned quad transformed by `to_pixels`.
  void set(std::size_t i, const Transform& to_pixels, const Quad& upright) {
    const Vec2 middle = to_pixels.point(upright.origin);
    origin.x[i] = middle.x;
    origin.y[i] = middle.y;
    x.x[i] = to_pixels.x.x * upright.x.x;
    x.y[i] = to_pixels.x.y * upright.x.x;
    y.x[i] = to_pixels.y.x * upright.y.y;
    y.y[i] = to_pixels.y.y * upright.y.y;
  }

  Points origin;
  Points x;
  Points y;
};

/// The render state that all the quads of a draw call share.
struct Material {
  Blend blend = Blend::normal;
  std::shared_ptr<const Shader::State> shader{};
  /// The value of the shader's `time` uniform.
  float time = 0;
  /// The transform from pixels to the space of the node that has the shader, for `node_point`.
  Transform to_node{};
  /// Whether the quads erase what is under them. This overrides `blend`.
  bool erases = false;

  friend bool operator==(const Material&, const Material&) = default;
};

/// A rotated or rounded box that clips drawing, which a scissor rectangle cannot do.
struct Mask {
  /// The transform from pixels to the box's own space, whose origin is its centre.
  Transform from_pixels;
  Vec2 half;
  float corner_radius;

  friend bool operator==(const Mask&, const Mask&) = default;
};

/// The most quads in one draw call, chosen so that they fit in a processor's second-level cache.
inline constexpr std::size_t quads_per_call = 16384;
inline constexpr std::size_t textures_per_call = 8;
/// The most nested masks that the shader applies. Any further mask clips only to its axis-aligned
/// bounding box.
inline constexpr std::size_t most_masks = 4;

/// The saved quads of one draw call, which can be drawn again unchanged.
struct CachedDrawCall {
  std::vector<Quad> quads;
  std::vector<std::shared_ptr<const Texture>> textures;
  unsigned modes;
};

struct DrawCall {
  std::span<const Quad> quads;
  std::span<const std::shared_ptr<const Texture>> textures;
  Rect clip;
  std::span<const Mask> masks;
  const Material& material;
  /// A bit mask with one bit for each `Quad::Mode` that the quads may have.
  unsigned modes = ~0U;
  /// The recording that the quads come from, if any. A target may cache them while it exists.
  std::shared_ptr<const CachedDrawCall> recording{};
};

/// The interface to which a `Batch` sends its draw calls.
class Target {
 public:
  virtual ~Target() = default;
  virtual void clear(Rect area, Color color) = 0;
  virtual void draw(const DrawCall& call) = 0;
  /// Sends later drawing to a texture of kind `Texture::target`, or with null back to the frame.
  virtual void aim(const Texture* texture) = 0;
};

class LayerSheet;

/// The sprite batch: it gathers quads, in order, into as few draw calls as it can.
class Batch {
 public:
  Batch();
  ~Batch();

  /// Starts a frame that is clipped to `area`. With a null target, the batch only counts what it
  /// would draw.
  void begin(Target* target, Rect area);
  void flush();

  Rect clip() const { return clip_; }
  void set_clip(Rect clip);
  void push_mask(const Mask& mask);
  void pop_mask();
  /// The material for the quads added next. Changing it and changing it back, with nothing drawn
  /// between, costs no draw call.
  const Material& material() const { return wanted_; }
  void set_material(Material material);
  /// Sets the `Quad::opacity` of the quads added from now on.
  void set_opacity(std::uint8_t opacity) { opacity_ = opacity; }
  LayerSheet& layers();
  /// Changes the render target, as `Target::aim` does. Quads that sample the target texture are
  /// dropped.
  void aim(const Texture* texture);
  /// Fills the clip rectangle with a colour, replacing what is there. It does not count as a draw
  /// call.
  void clear(Color color);

  /// Adds a quad, unless it is outside the clip. Triangles are culled by their mesh, not one by
  /// one.
  void add(const Quad& quad) {
    if (quad.mode < Quad::triangle && !in_sight(quad)) return;
    if (count_ >= room_) make_room();
    store(quad, 0);
  }
  void add(const Quad& quad, const Texture& texture) {
    if (quad.mode < Quad::triangle && !in_sight(quad)) return;
    if (count_ >= room_) make_room();
    if (&texture != last_texture_ && !select(texture)) return;
    store(quad, last_slot_);
  }

  /// Adds `count` copies of a quad that differ only in their placement and, if `colors` is given,
  /// in their colour. Copies outside the clip are dropped.
  void add_copies(const Quad& quad, const Texture* texture, const Placements& places,
                  std::size_t count, const std::uint32_t* colors = nullptr);

  /// Quads added between these two calls are drawn as usual. `end_recording` also returns them, or
  /// null if they took several draw calls.
  void begin_recording();
  std::shared_ptr<const CachedDrawCall> end_recording();
  void replay(const std::shared_ptr<const CachedDrawCall>& recording);

  /// These two count what has been drawn since `begin`.
  int draw_calls() const { return draw_calls_; }
  std::size_t quads_drawn() const { return quads_drawn_; }

 private:
  friend LayerSheet;

  bool in_sight(const Quad& quad) const {
    return std::abs(quad.origin.x - center_.x) <
               std::abs(quad.x.x) + std::abs(quad.y.x) + reach_.x &&
           std::abs(quad.origin.y - center_.y) < std::abs(quad.x.y) + std::abs(quad.y.y) + reach_.y;
  }
  void send(DrawCall call);
  /// Appends a quad field by field, from registers. If it were copied whole, it would first be
  /// built on the stack and then read back in wider pieces, which stalls the processor.
  void store(const Quad& quad, std::uint8_t slot) {
    Quad& to = quads_[count_++];
    to.origin = {quad.origin.x, quad.origin.y};
    to.x = {quad.x.x, quad.x.y};
    to.y = {quad.y.x, quad.y.y};
    to.values = quad.values;
    to.color = quad.color;
    to.mode = quad.mode;
    to.texture = slot;
    to.opacity = opacity_;
    modes_ |= 1U << quad.mode;
  }
  void make_room();
  bool select(const Texture& texture);

  Target* target_ = nullptr;
  const Texture* aimed_at_ = nullptr;
  /// The sheet for offscreen layers, which is null until it is first needed.
  std::unique_ptr<LayerSheet> layers_;
  /// The `LayerSheet` that owns this batch, if any. It receives the draw calls in place of a
  /// target.
  LayerSheet* drawn_on_ = nullptr;
  Rect clip_;
  /// The clip's centre and half size, for culling. `reach_` has an extra pixel for antialiased
  /// edges.
  Vec2 center_;
  Vec2 reach_;
  std::vector<Mask> masks_;
  /// The material of the quads gathered so far, and the material for the quads added next.
  Material material_;
  Material wanted_;
  std::vector<Quad> quads_ = std::vector<Quad>(quads_per_call);
  std::size_t count_ = 0;
  /// The quad count at which `make_room` is called. It is 0 while the material may have changed, so
  /// that adding a quad needs no separate test for that.
  std::size_t room_ = quads_per_call;
  std::vector<std::shared_ptr<const Texture>> textures_;
  const Texture* last_texture_ = nullptr;
  std::uint8_t last_slot_ = 0;
  std::uint8_t opacity_ = 255;
  unsigned modes_ = 0;
  int draw_calls_ = 0;
  int calls_before_recording_ = 0;
  std::size_t quads_drawn_ = 0;
};

}  // namespace tumble::gfx
