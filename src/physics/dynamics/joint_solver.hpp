#pragma once

#include "physics/dynamics/colouring.hpp"
#include "physics/dynamics/joint_system.hpp"

namespace tumble::physics {

/// Solves the joints and tethers of a group of islands. It splits them into `JointSystem`s, and
/// solves in SIMD batches the pins of the systems that are not exact.
class JointSolver {
 public:
  void load(SolverBodies& bodies, const Kernels& kernels, std::span<const Id> islands);
  void warm_start();
  /// These two run the push pass. Exact systems are solved after the contacts, as one that had to
  /// undo each contact's push would jitter. In the first substep they are also solved before them,
  /// so that contacts see the motion that the game has started.
  void push_before_contacts(bool is_first);
  void push_after_contacts();
  void take_back();
  /// Runs the relax pass. Call it once the bodies have moved to `time`, from 0 to 1 through the
  /// tick.
  void relax(float time);
  void store();

  JointSystem& system(Id index) { return systems_[index]; }

 private:
  struct Pin {
    Id joint;
    Id island;
    float starting_error;
  };
  /// An entry in the linked list of a body's joints and tethers.
  struct Edge {
    Id link;
    Id next;
  };

  JointSystem& new_system(Id island);
  /// Splits an island's joints and tethers into systems.
  void find_systems(Id island);
  void finish_system(JointSystem& system, Id island, bool may_be_exact);
  void load_pins();
  void measure_turns();
  void run(Kernels::Pass<PinBatch> pass) {
    colouring_.run(pass, batches_, bodies_->view(), bodies_->scratch->workers);
  }
  std::span<JointSystem> in_use() { return std::span{systems_}.first(system_count_); }

  SolverBodies* bodies_ = nullptr;
  const Kernels* kernels_ = nullptr;
  /// The joint systems. Those past `system_count_` are unused, and are kept to reuse their memory.
  std::vector<JointSystem> systems_;
  std::size_t system_count_ = 0;
  std::vector<JointSystem::Link> links_;
  std::vector<Edge> edges_;

  Colouring colouring_;
  std::vector<Pin> pins_;
  std::vector<PinBatch> batches_;
};

}  // namespace tumble::physics
