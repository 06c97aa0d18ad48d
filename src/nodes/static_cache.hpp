#pragma once

#include "nodes/plain_drawing.hpp"

namespace tumble {

/// Speeds up drawing for a node with many children that are at rest. It caches the bounds of each
/// chunk of children, to cull the chunk whole, and records their quads for the GPU to keep.
class StaticCache {
 public:
  /// The fewest children for which the cache saves enough to be worth using.
  static constexpr std::size_t fewest = 2048;

  /// Draws the siblings as `draw_plain_run` does. `total` is how many children their parent has.
  std::size_t draw(const SiblingRange& siblings, std::size_t total);

 private:
  /// Everything that the recorded quads of a run of chunks depend on.
  struct RecordedView {
    std::uint64_t surveys = 0;
    std::size_t chunks = 0;
    Transform parent{};
    Color tint{};
    Rect clip{};

    friend bool operator==(const RecordedView&, const RecordedView&) = default;
  };
  struct Chunk {
    /// The tick at which the chunk was last found to be plain and at rest.
    std::uint64_t tick = 0;
    /// The value of `surveys_` after that finding, or 0 if the chunk is not known to be at rest.
    std::uint64_t survey = 0;
    std::uint32_t first_serial = 0;
    std::uint32_t last_serial = 0;
    /// The first and last blocks of the tree's arrays that hold the chunk's nodes.
    std::size_t low_block = 0;
    std::size_t high_block = 0;
    Rect bounds{};
    // The view in which the run of chunks that starts here was last drawn.
    RecordedView setting{};
    bool was_recorded = false;
    std::shared_ptr<const gfx::CachedDrawCall> recording{};
  };

  bool is_static(const SiblingRange& siblings, std::size_t number);
  void draw_static(const SiblingRange& siblings, std::size_t first, std::size_t count);

  std::vector<Chunk> chunks_;
  std::uint64_t surveys_ = 0;
};

}  // namespace tumble
