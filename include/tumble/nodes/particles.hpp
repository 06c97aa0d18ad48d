#pragma once

#include <tumble/formats/emitter.hpp>
#include <tumble/nodes/node_fields.hpp>

namespace tumble {

struct ParticlesDef {
  /// A Particle Designer plist. If given, it takes the place of `emitter`.
  std::string file{};
  Emitter emitter{};
  /// An image, a frame, or a particle file for its texture. Empty means that of `file`, or else a
  /// soft white dot.
  std::string image{};
  TUMBLE_NODE_POSITION;
  TUMBLE_NODE_TRANSFORM;
  /// Whether particles move with the node once they are born. If not, it leaves a trail.
  bool attached = false;
  /// Removes the node once it has stopped and the longest possible life has passed.
  bool remove_when_done = false;
  TUMBLE_NODE_PROPERTIES;
};

/// Particles have chance of their own and are only to be seen: a game cannot ask where they are.
class Particles : public Node {
 public:
  static const NodeType node_type;

  bool emitting() const;
  /// Starts again from the beginning of the emitter's `seconds`.
  void start() const;
  /// Those already born live on.
  void stop() const;
  /// Makes up to this many at once, at a point from the node, with their colours multiplied.
  void burst(int count, Vec2 at = {}, Color tint = {}) const;
};

}  // namespace tumble
