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

/// The one thing that the GPU draws, so that sprites, shapes and text can share a draw call. It is
/// in the target's pixels, with y up.
struct Quad {
  enum Mode : std::uint8_t {
    /// `origin` ± `x` ± `y`. `values` are the left, bottom, right and top in the texture, and the
    /// filter is kept inside them.
    sprite,
    /// The same, for a picture that lies on its texture a quarter turn clockwise.
    turned,
    /// A sprite whose filter stays inside at every mipmap level too, at some cost to its edges.
    tile,
    /// A sprite from a texture of coverage.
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
  /// How much of the colour's alpha is its node's opacity, which a game's shader does not see.
  std::uint8_t opacity = 255;
};

/// The origins and axes of many quads, an array to each number so that loops over them vectorise.
struct Placements {
  static constexpr std::size_t most = 64;
  struct Points {
    std::array<float, most> x;
    std::array<float, most> y;
  };

  /// Where `to_pixels` takes an upright quad.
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

/// What all the quads of a draw call share.
struct Material {
  Blend blend = Blend::normal;
  std::shared_ptr<const Shader::State> shader{};
  /// The shader's `time`.
  float time = 0;
  /// From pixels to the node that has the shader, if that asks.
  Transform to_node{};
  /// Whether the quads rub out what is under them, in place of any blend.
  bool erases = false;

  friend bool operator==(const Material&, const Material&) = default;
};

/// A turned or rounded box that drawing is kept inside, beyond what a scissor can do.
struct Mask {
  /// To the box's own space, from its centre.
  Transform from_pixels;
  Vec2 half;
  float corner_radius;
};

/// A draw call's quads fit in a processor's second-level cache.
inline constexpr std::size_t quads_per_call = 16384;
inline constexpr std::size_t textures_per_call = 8;
/// Past this many, a mask clips only to the upright box round it.
inline constexpr std::size_t most_masks = 4;

/// The quads of a draw call, to be drawn again as they are.
struct Recording {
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
  /// A bit for each `Quad::Mode` that may be among them.
  unsigned modes = ~0U;
  /// If they are one's, a target may keep them for as long as that lasts.
  std::shared_ptr<const Recording> recording{};
};

/// What a batch is drawn on.
class Target {
 public:
  virtual ~Target() = default;
  virtual void clear(Rect area, Color color) = 0;
  virtual void draw(const DrawCall& call) = 0;
  /// Sends what follows to a `Texture::target`, or with null back to the frame.
  virtual void aim(const Texture* texture) = 0;
};

class LayerSheet;

/// Gathers quads, in order, into as few draw calls as it can.
class Batch {
 public:
  Batch();
  ~Batch();

  /// With no target, it only counts.
  void begin(Target* target, Rect area);
  void flush();

  Rect clip() const { return clip_; }
  void set_clip(Rect clip);
  void push_mask(const Mask& mask);
  void pop_mask();
  /// Changing it and changing it back, with nothing drawn between, costs no draw call.
  const Material& material() const { return wanted_; }
  void set_material(Material material);
  /// The `Quad::opacity` of those to come.
  void set_opacity(std::uint8_t opacity) { opacity_ = opacity; }
  LayerSheet& layers();
  /// As `Target::aim`. A texture is never drawn on itself.
  void aim(const Texture* texture);
  /// Replaces what is in the clip, without a draw call.
  void clear(Color color);

  /// Drops the quad if it is out of sight. Triangles are culled by the mesh, not one by one.
  void add(const Quad& quad) {
    if (quad.mode != Quad::triangle && !in_sight(quad)) return;
    if (count_ >= room_) make_room();
    store(quad, 0);
  }
  void add(const Quad& quad, const Texture& texture) {
    if (!in_sight(quad)) return;
    if (count_ >= room_) make_room();
    if (&texture != last_texture_ && !select(texture)) return;
    store(quad, last_slot_);
  }

  /// The same for the first `count` of many that differ only in where they are, and in their
  /// colours' bits.
  void add_copies(const Quad& quad, const Texture* texture, const Placements& places,
                  std::size_t count, const std::uint32_t* colors = nullptr);

  /// What is added between these two is drawn as usual. It is given too, unless it took several
  /// draw calls.
  void begin_recording();
  std::shared_ptr<const Recording> end_recording();
  void replay(const std::shared_ptr<const Recording>& recording);

  /// Since `begin`.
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
    to.opacity = opacity_;
    modes_ |= 1U << quad.mode;
  }
  void make_room();
  bool select(const Texture& texture);

  Target* target_ = nullptr;
  const Texture* aimed_at_ = nullptr;
  /// Null until it is needed.
  std::unique_ptr<LayerSheet> layers_;
  /// Takes the place of the target, if this is a sheet's own batch.
  LayerSheet* drawn_on_ = nullptr;
  Rect clip_;
  /// The clip again, with a pixel more for soft edges.
  Vec2 center_;
  Vec2 reach_;
  std::vector<Mask> masks_;
  /// Of the quads gathered, and of those to come.
  Material material_;
  Material wanted_;
  std::vector<Quad> quads_ = std::vector<Quad>(quads_per_call);
  std::size_t count_ = 0;
  /// 0 while the material may have changed, so that adding a quad needs no test of its own for it.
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
