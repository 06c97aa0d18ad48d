#pragma once

#include "physics/dynamics/state.hpp"

namespace tumble::physics {

class JointSystem;
struct StepScratch;

/// A constraint whose state is kept outside the core, such as a rope. It is solved with the joints.
class ExternalConstraint {
 public:
  /// Sets `bodies` to those that the tether may pull on in this tick, given how they are expected
  /// to move. With `solved`, it goes by how they did move, and returns whether that brought in
  /// anything new.
  virtual bool find_bodies(const State& state, const StepScratch& scratch, bool solved) = 0;
  /// Restores the tether to how it was when the tick began, as a tick may be solved more than once.
  virtual void rewind() = 0;
  /// Adds the tether's constraint rows, for the bodies as they are at `time`, from 0 to 1 through
  /// the tick.
  virtual void add_rows(JointSystem& system, float time) = 0;

  /// The non-static bodies that the tether may pull on. It is solved only if one of them is
  /// dynamic.
  std::vector<Id> bodies;
  /// The mean force of the tether's first row, in the last tick in which it was solved.
  float force = 0;

 protected:
  ~ExternalConstraint() = default;
};

}  // namespace tumble::physics
