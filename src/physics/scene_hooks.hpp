#pragma once

#include <functional>
#include <span>

#include <tumble/physics/world.hpp>

// This header has what a scene needs in order to show a world, beyond the public API. `BodyPose` is
// where to draw a body.
namespace tumble::physics {

struct BodyPose {
  Vec2 at;
  float rotation;
  /// A counter that goes up each time the body is teleported.
  std::uint32_t teleports;
};

BodyPose pose_of(const Body& body);
/// Returns a small index that no other living body of the same world has.
std::uint32_t slot_of(const Body& body);
void set_tag(const Body& body, std::string_view tag);
bool is_in(const Body& body, const World& world);
/// Marks a world as about to be destroyed. `Body::remove` then does nothing, as it is far quicker
/// to let the bodies go with the world.
void abandon(World& world);
/// Adds a callback that runs in each step once the bodies have moved, before any touch callback.
void on_moved(World& world, std::function<void()> callback);
/// Makes `Body::remove` call `remove` first, and do nothing more if that returns true.
void intercept_removals(World& world, std::function<bool(const Body&)> remove);
/// Sets a callback that runs once `Rope::remove` has removed this rope. It does not run if the rope
/// fades away.
void on_removed(const Rope& rope, std::function<void()> callback);

enum class OutlineKind { static_body, kinematic, awake, asleep, sensor, joint, contact };
/// Calls `draw` with a polyline in world coordinates for each shape, joint, rope and contact, for
/// debug drawing.
void trace_outlines(const World& world,
                    const std::function<void(std::span<const Vec2>, OutlineKind)>& draw);

}  // namespace tumble::physics
