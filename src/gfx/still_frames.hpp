#pragma once

#include "gfx/batch.hpp"

namespace tumble::gfx {

/// Holds back a frame's drawing for as long as it matches the last frame's. So a game at rest sends
/// nothing to the GPU, which spares the battery.
class StillFrames : public Target {
 public:
  /// Starts a frame. `shows_last` says whether the target still shows the frame before.
  void begin(Target& target, bool shows_last);
  /// Ends the frame, and returns whether any of it was drawn.
  bool end();

  void clear(Rect area, Color color) override;
  void draw(const DrawCall& call) override;
  void aim(const Texture* texture) override;

 private:
  /// A draw call, or with a colour a clear.
  struct Step {
    std::optional<Color> color;
    Rect clip;
    /// The quads are not copied if there is a recording.
    std::shared_ptr<const CachedDrawCall> recording;
    std::vector<Quad> quads;
    std::vector<std::shared_ptr<const Texture>> textures;
    std::uint32_t revisions = 0;
    std::vector<Mask> masks;
    Material material;
    unsigned modes = 0;
  };

  /// Returns whether the step is held back. If it is not, it must be sent.
  bool holds(const DrawCall& call, std::optional<Color> color);
  void send_held_steps();

  Target* target_ = nullptr;
  /// The first `next_` are this frame's, and those up to `last_count_` are the last frame's.
  std::vector<Step> steps_;
  std::size_t next_ = 0;
  std::size_t last_count_ = 0;
  std::size_t quads_ = 0;
  bool is_holding_ = false;
  /// Whether the frame's steps are being kept, for the next frame to be compared with.
  bool is_comparable_ = false;
};

}  // namespace tumble::gfx
