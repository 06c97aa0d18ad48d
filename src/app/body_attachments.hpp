#pragma once

#include <vector>

#include <tumble/app/actor.hpp>
#include <tumble/physics/world.hpp>

#include "nodes/tree.hpp"

namespace tumble {

/// Attaches a scene's nodes to its physics bodies, and keeps each pair in the same place.
class BodyAttachments {
 public:
  BodyAttachments(Tree& tree, physics::World& world);

  Actor attach(const Node& node, const Body& body);
  /// Returns the node that a body is attached to. A body that has none is given an empty group.
  Actor actor_of(const Body& body);
  /// Moves each static or kinematic body whose node's parent has moved, so that it follows.
  void carry_children();

  /// Returns a node's pose in the physics world, which ignores the transform of the scene's root.
  Pose world_pose(const Node& node) const;

 private:
  struct Pair {
    Node node;
    Body body;
    std::uint32_t teleports = 0;
    /// The world pose of the node's parent when the node last followed the body.
    Pose parent_pose{};
    /// Whether the node was made only to give a touch callback an actor.
    bool stand_in = false;
  };

  void follow(Pair& pair);

  Tree& tree_;
  physics::World& world_;
  /// The attached pairs, indexed by the body's slot.
  std::vector<Pair> pairs_;
};

}  // namespace tumble
