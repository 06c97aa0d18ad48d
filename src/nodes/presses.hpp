#pragma once

#include <array>
#include <optional>

#include "nodes/tree.hpp"
#include "platform/event.hpp"

namespace tumble {

/// Gives each press to the topmost node that listens, or else to the scene, and sees that it ends
/// in exactly one `up` or `cancel`.
class Presses {
 public:
  explicit Presses(Tree& tree) : tree_(tree) {}

  /// A press that began in another scene is ignored.
  void deliver(Pointer::Phase phase, int id, Vec2 screen);
  void cancel_all();
  /// Cancels the presses whose nodes have been hidden.
  void cancel_hidden();

  /// What no node took.
  Signal<const Pointer&> unclaimed;

 private:
  struct Press {
    /// Empty if the scene has it.
    Node node{};
    /// Empty for the HUD.
    Camera camera{};
    Connection watching_removal{};
    Vec2 at{};
    Vec2 screen{};
  };

  Press begin(int id, Vec2 screen);
  Camera camera_at(Vec2 screen) const;
  std::optional<std::uint32_t> topmost(std::uint32_t index, Vec2 point) const;
  void cancel(int id);

  Tree& tree_;
  std::array<std::optional<Press>, platform::most_pointers> presses_;
  std::optional<Vec2> last_hover_;
};

}  // namespace tumble
