#pragma once

#include "nodes/plain_drawing.hpp"

namespace tumble {

/// What is known of a node's many children while they stay as they are: where they lie, so that
/// those out of sight are passed over, and what they drew, which the GPU then keeps.
class StaticCache {
 public:
  /// With fewer children, it would save too little.
  static constexpr std::size_t fewest = 2048;

  /// As `draw_plain_run`. `total` is how many children the node has.
  std::size_t draw(const SiblingRange& siblings, std::size_t total);

 private:
  /// All that a run of chunks' quads depend on.
  struct RecordedView {
    std::uint64_t surveys = 0;
    std::size_t chunks = 0;
    Transform parent{};
    Color tint{};
    Rect clip{};

    friend bool operator==(const RecordedView&, const RecordedView&) = default;
  };
  struct Chunk {
    /// When it was last found to be plain and at rest, and the count of such findings then.
    std::uint64_t tick = 0;
    std::uint64_t survey = 0;
    std::uint32_t first_serial = 0;
    std::uint32_t last_serial = 0;
    /// Of the tree's arrays.
    std::size_t low_block = 0;
    std::size_t high_block = 0;
    Rect bounds{};
    // Of the run that it begins.
    RecordedView setting{};
    bool was_recorded = false;
    std::shared_ptr<const gfx::Recording> recording{};
  };

  bool is_static(const SiblingRange& siblings, std::size_t number);
  void draw_static(const SiblingRange& siblings, std::size_t first, std::size_t count);

  std::vector<Chunk> chunks_;
  std::uint64_t surveys_ = 0;
};

}  // namespace tumble
