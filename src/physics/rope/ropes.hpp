#pragma once

#include <tumble/core/hasher.hpp>

#include "physics/rope/rope_state.hpp"

namespace tumble::physics {

/// A world's ropes, by the index of each one's handle, and their part of its step.
class Ropes {
 public:
  void add(State& state, Id index, RopeState rope);
  void remove(State& state, Id index);
  RopeState& at(Id index) { return *entries_[index].rope; }
  /// Oldest first.
  const std::vector<Id>& in_order();

  /// Call before the body is destroyed.
  void forget(State& state, Id body);
  /// Call when a body is made, enabled or teleported.
  void note_placed(Id body);
  /// Call when gravity changes.
  void wake_cords();

  /// Lists the ropes that the step is to solve.
  void begin_tick(State& state, std::vector<Tether*>& tethers);
  void end_tick(const State& state, const Stepper& stepper);
  void hash(Hasher& hasher);

 private:
  struct Entry {
    std::optional<RopeState> rope;
    /// Its place in `order_`.
    Id place = no_id;
    /// The bodies that its ends are tied to, and its place on their lists.
    std::array<Id, 2> ends{no_id, no_id};
    std::array<ListLinks, 2> links;
  };

  void untie(Id index, std::size_t side);

  std::vector<Entry> entries_;
  /// A removed rope leaves `no_id`, until the list is next read.
  std::vector<Id> order_;
  bool has_gaps_ = false;
  std::vector<Id> colliding_;
  /// For each body, the first end of a rope that is tied to it; see `end_id`.
  std::vector<Id> first_ends_;
  /// The bodies that have been put somewhere since the last step, if any rope collides.
  std::vector<Id> placed_;
};

}  // namespace tumble::physics
