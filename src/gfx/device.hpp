#pragma once

#include <functional>
#include <map>
#include <memory>

#include "gfx/programs.hpp"
#include "gfx/quad_buffers.hpp"

namespace tumble::gfx {

/// Draws with the current GL context. What it makes there goes with that context, and nothing in it
/// cannot be made again: after a lost context, a new `Device` carries on.
class Device : public Target {
 public:
  explicit Device(bool gles);

  /// Starts a frame in the window.
  void begin(Vec2 pixels);
  /// Returns what `draw` draws, which goes to a picture of this size and not to the window.
  Image capture(Vec2 pixels, const std::function<void()>& draw);
  /// What has been drawn on a `Texture::target`.
  Image read(const Texture& texture);
  /// Copies it to the GPU now, so that the frame that first shows it need not.
  void upload(const Texture& texture) { bind(texture); }

  void clear(Rect area, Color color) override;
  void draw(const DrawCall& call) override;
  void aim(const Texture* texture) override;

 private:
  /// What reads a texture: the engine's shader, or a sampler of a game's, for which y is up.
  enum class Use { quads, clamped_sampler, repeating_sampler };
  struct Copy {
    std::weak_ptr<const Texture> source;
    unsigned name = 0;
    unsigned framebuffer = 0;
    std::uint32_t revision = 0;
    /// What its filter and wrapping are set for.
    std::optional<Use> use;
  };

  Copy& bind(const Texture& texture, Use use = Use::quads);
  void fill(const Texture& texture, bool flipped) const;
  void scissor(Rect area) const;

  Gl gl_;
  bool gles_;
  /// Every GPU takes this much, and a lost context does not say.
  int longest_side_ = 2048;
  Programs programs_;
  QuadBuffers buffers_;
  /// Where the frame goes: the window, unless it is being captured.
  std::shared_ptr<const Texture> frame_;
  Vec2 frame_pixels_;
  const Texture* aimed_at_ = nullptr;
  /// Bound to the slots that a draw call does not use, as WebGL complains of empty ones.
  std::shared_ptr<const Texture> blank_ = std::make_shared<Texture>(Texture::rgba8888, 1, 1);
  /// An image has one for each use. What the GPU draws on has only one, whose y is up already.
  std::map<std::pair<const Texture*, Use>, Copy> copies_;
};

}  // namespace tumble::gfx
