#include "nodes/static_cache.hpp"

namespace tumble {
namespace {

constexpr std::size_t chunk_size = 256;

std::uint64_t last_change(const Tree& tree, std::size_t block) {
  return std::max(tree.poses.changed(block), tree.looks.changed(block));
}

/// Returns a box that holds a node at any rotation.
Rect reach_of(const Pose& pose, const RenderData& look) {
  const Vec2 off_center{std::abs(look.anchor.x - 0.5F), std::abs(look.anchor.y - 0.5F)};
  const float radius = length((off_center + Vec2{0.5F, 0.5F}) * look.size * look.style.scale);
  return Rect{pose.at, pose.at}.grown(radius * 1.001F);
}

}  // namespace

// Returns whether a chunk's children are all plain and at rest. The last finding can be reused
// because adding, removing, reordering or altering a child always changes either its block of the
// tree's arrays or the child at one end of the chunk.
bool StaticCache::is_static(const SiblingRange& siblings, std::size_t number) {
  const Tree& tree = siblings.frame.tree;
  const std::span children{siblings.children + number * chunk_size, chunk_size};
  Chunk& chunk = chunks_[number];
  bool holds = chunk.survey != 0 && chunk.first_serial == children.front().serial &&
               chunk.last_serial == children.back().serial;
  for (std::size_t block = chunk.low_block; holds && block <= chunk.high_block; ++block)
    holds = last_change(tree, block) < chunk.tick;
  if (holds) return true;

  chunk = {.tick = tree.ticks_remembered,
           .first_serial = children.front().serial,
           .last_serial = children.back().serial,
           .low_block = children.front().index / TrackedArray<Pose>::block};
  for (const Child child : children) {
    const std::size_t block = child.index / TrackedArray<Pose>::block;
    if (last_change(tree, block) >= chunk.tick || tree.looks[child.index].has_components)
      return false;
    chunk.low_block = std::min(chunk.low_block, block);
    chunk.high_block = std::max(chunk.high_block, block);
  }
  chunk.bounds = reach_of(tree.poses[children.front().index], tree.looks[children.front().index]);
  for (const Child child : children) {
    const Rect reach = reach_of(tree.poses[child.index], tree.looks[child.index]);
    chunk.bounds = chunk.bounds.including(reach.min).including(reach.max);
  }
  chunk.survey = ++surveys_;
  return true;
}

void StaticCache::draw_static(const SiblingRange& siblings, std::size_t first, std::size_t count) {
  RecordedView setting{0, count, siblings.parent, siblings.tint, siblings.batch.clip()};
  for (std::size_t number = first; number < first + count; ++number) {
    setting.surveys = std::max(setting.surveys, chunks_[number].survey);
    if (number == first) continue;
    chunks_[number].recording.reset();
    chunks_[number].setting = {};
  }
  const auto draw_each = [&] {
    for (std::size_t number = first; number < first + count; ++number) {
      if (siblings.parent.bounds(chunks_[number].bounds).grown(2).overlaps(setting.clip))
        draw_plain_run(siblings.part(number * chunk_size, (number + 1) * chunk_size));
    }
  };
  // The quads are recorded only on the second frame in a row with the same view.
  Chunk& head = chunks_[first];
  if (std::exchange(head.setting, setting) != setting || count * chunk_size < fewest) {
    head.recording.reset();
    head.was_recorded = false;
    draw_each();
  } else if (!std::exchange(head.was_recorded, true)) {
    siblings.batch.begin_recording();
    draw_each();
    head.recording = siblings.batch.end_recording();
  } else {
    head.recording ? siblings.batch.replay(head.recording) : draw_each();
  }
}

std::size_t StaticCache::draw(const SiblingRange& siblings, std::size_t total) {
  constexpr std::size_t longest_run = gfx::quads_per_call / chunk_size;
  chunks_.resize(total / chunk_size);
  for (std::size_t next = siblings.begin; next < siblings.end;) {
    const std::size_t first = next / chunk_size;
    std::size_t count = 0;
    while (next % chunk_size == 0 && count < longest_run &&
           next + (count + 1) * chunk_size <= siblings.end && is_static(siblings, first + count))
      ++count;
    const std::size_t stop =
        std::min(siblings.end, (first + std::max<std::size_t>(count, 1)) * chunk_size);
    if (count > 0) draw_static(siblings, first, count);
    next = count > 0 ? stop : draw_plain_run(siblings.part(next, stop));
    if (next < stop) return next;
  }
  return siblings.end;
}

}  // namespace tumble
