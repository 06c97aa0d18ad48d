#pragma once

#include <functional>
#include <map>
#include <memory>

#include "gfx/programs.hpp"
#include "gfx/quad_buffers.hpp"

namespace tumble::gfx {

/// The OpenGL renderer, which draws with the current GL context. Its GL objects are freed with that
/// context, and all of them can be made again: after a lost context, a new `Device` carries on.
class Device : public Target {
 public:
  explicit Device(bool gles);

  /// Starts a frame in the window.
  void begin(Vec2 pixels);
  /// Calls `draw` with an offscreen image of this size in place of the window, and returns that
  /// image.
  Image capture(Vec2 pixels, const std::function<void()>& draw);
  /// Reads back the pixels of a texture of kind `Texture::target`.
  Image read(const Texture& texture);
  /// Copies a texture to the GPU now, so that the frame that first shows it does not have to.
  void upload(const Texture& texture) { bind(texture); }

  void clear(Rect area, Color color) override;
  void draw(const DrawCall& call) override;
  void aim(const Texture* texture) override;

 private:
  /// What samples a texture: the engine's shader, with or without mipmaps, or a sampler in a game's
  /// shader, for which y is up.
  enum class Use { quads, large_quads, clamped_sampler, repeating_sampler };
  struct Copy {
    std::weak_ptr<const Texture> source;
    unsigned name = 0;
    unsigned framebuffer = 0;
    std::uint32_t revision = 0;
    /// The use for which the GL texture's filter and wrap modes are now set.
    std::optional<Use> use;
  };

  Copy& bind(const Texture& texture, Use use = Use::quads);
  void fill(const Texture& texture, bool flipped) const;
  void scissor(Rect area) const;

  Gl gl_;
  bool gles_;
  bool is_llvmpipe_;
  /// The largest texture size. Every GPU supports the default, which stays if a lost context
  /// reports none.
  int longest_side_ = 2048;
  Programs programs_;
  QuadBuffers buffers_;
  /// The texture in which the frame is being captured, or null if the frame goes to the window.
  std::shared_ptr<const Texture> frame_;
  Vec2 frame_pixels_;
  const Texture* aimed_at_ = nullptr;
  /// Bound to the slots that a draw call does not use, as WebGL complains of empty ones.
  std::shared_ptr<const Texture> blank_ = std::make_shared<Texture>(Texture::rgba8888, 1, 1);
  /// The GPU's copies of the textures. An image has one for each use. A render target has only one,
  /// because its y is up already.
  std::map<std::pair<const Texture*, Use>, Copy> copies_;
};

}  // namespace tumble::gfx
