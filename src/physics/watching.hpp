#pragma once

#include <functional>
#include <span>

#include <tumble/physics/world.hpp>

// What a scene needs in order to show a world, beyond the public API.
namespace tumble::physics {

struct BodyPose {
  Vec2 at;
  float rotation;
  /// Changes with each teleport.
  std::uint32_t teleports;
};

BodyPose pose_of(const Body& body);
/// A small number that no other living body of its world has.
std::uint32_t slot_of(const Body& body);
void set_tag(const Body& body, std::string_view tag);
bool is_in(const Body& body, const World& world);
/// It is about to go, so from now on its bodies are left to go with it, which is far quicker.
void abandon(World& world);
/// Called in each step once the bodies have moved, before any touch callback.
void on_moved(World& world, std::function<void()> callback);
/// `Body::remove` first asks `remove`, and does no more if that answers true.
void intercept_removals(World& world, std::function<bool(const Body&)> remove);
/// Called once `Rope::remove` has removed this rope, but not if it fades away.
void on_removed(const Rope& rope, std::function<void()> callback);

enum class OutlineKind { static_body, kinematic, awake, asleep, sensor, joint, contact };
/// Calls `draw` with a line through the world for each shape, joint and contact.
void trace_outlines(const World& world,
                    const std::function<void(std::span<const Vec2>, OutlineKind)>& draw);

}  // namespace tumble::physics
