#pragma once

#include <tumble/nodes/node.hpp>

namespace tumble {

/// Keeps each docked node at its edge or corner of the safe area, or of its parent.
class Docks {
 public:
  void set(const Node& node, Dock dock, float margin);
  /// Moves every docked node to its place again, as sizes may have changed.
  void apply();

 private:
  struct Docked {
    Node node;
    Dock dock;
    float margin;
  };

  static void place(const Docked& docked);

  std::vector<Docked> docked_;
};

}  // namespace tumble
