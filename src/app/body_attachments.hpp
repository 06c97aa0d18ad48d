#pragma once

#include <vector>

#include <tumble/app/actor.hpp>
#include <tumble/physics/world.hpp>

#include "nodes/tree.hpp"

namespace tumble {

/// Ties a scene's nodes to its bodies.
class BodyAttachments {
 public:
  BodyAttachments(Tree& tree, physics::World& world);

  Actor attach(const Node& node, const Body& body);
  /// A body that has no node is given an empty one.
  Actor actor_of(const Body& body);
  /// Sends static and kinematic bodies after their nodes' parents.
  void carry_children();

  /// A node's place in the world, as a body would have it.
  Pose world_pose(const Node& node) const;

 private:
  struct Pair {
    Node node;
    Body body;
    std::uint32_t teleports = 0;
    /// As of when the node last followed the body.
    Pose parent_pose{};
    /// Whether the node was made only to give a touch callback an actor.
    bool stand_in = false;
  };

  void follow(Pair& pair);

  Tree& tree_;
  physics::World& world_;
  /// By the body's slot.
  std::vector<Pair> pairs_;
};

}  // namespace tumble
