#pragma once

#include <memory>
#include <vector>

#include <tumble/physics/rope.hpp>

#include "core/hasher.hpp"
#include "core/slots.hpp"
#include "physics/units.hpp"

namespace tumble::physics {

class RopeState;

/// A world's ropes, and their part of its step.
class Ropes {
 public:
  explicit Ropes(WorldState& state);
  ~Ropes();

  Rope add(const RopeDef& def);
  void remove(std::uint32_t index);
  RopeState& at(std::uint32_t index) const { return *states_[index]; }
  /// Oldest first.
  const std::vector<std::uint32_t>& in_order() const { return order_; }
  /// The body is about to be destroyed.
  void forget(const b2Body* body);

  void begin_tick();
  void before_substep(float seconds);
  void after_substep(float seconds);
  /// Snaps, calls callbacks and removes what has faded.
  void end_tick();
  /// Tells of a cut that has not been told of.
  void report(std::uint32_t index);
  void hash(Hasher& hasher) const;

 private:
  void catch_up_velocities(float seconds);

  WorldState& state_;
  std::vector<std::unique_ptr<RopeState>> states_;
  std::vector<std::uint32_t> order_;
  /// The bodies that were given a `kick` after the last substep.
  std::vector<std::uint32_t> kicked_;
  std::vector<RopeState*> swinging_;
};

}  // namespace tumble::physics
