#pragma once

#include <functional>
#include <map>
#include <memory>

#include "gfx/batch.hpp"
#include "gfx/gl.hpp"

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

  void clear(Rect area, Color color) override;
  void draw(std::span<const Quad> quads, std::span<const Texture* const> textures,
            Rect clip) override;

 private:
  struct Copy {
    std::weak_ptr<const Texture> source;
    unsigned name = 0;
    std::uint32_t revision = 0;
  };

  unsigned link_program(bool gles) const;
  void describe_quads() const;
  void bind(const Texture& texture);
  void scissor(Rect area) const;

  Gl gl_;
  int to_clip_ = 0;
  /// Bound to the slots that a draw call does not use, as WebGL complains of empty ones.
  std::shared_ptr<const Texture> blank_ = std::make_shared<Texture>(4);
  std::map<const Texture*, Copy> copies_;
};

}  // namespace tumble::gfx
