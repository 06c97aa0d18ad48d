#pragma once

#include <array>
#include <optional>

#include "core/signal.hpp"
#include "nodes/tree.hpp"
#include "platform/event.hpp"

namespace tumble {

/// Gives each press to the topmost node that listens, or else to the scene, and sees that it ends
/// in exactly one `up` or `cancel`.
class PointerRouter {
 public:
  explicit PointerRouter(Tree& tree) : tree_(tree) {}

  /// A press that began in another scene is ignored.
  void deliver(Pointer::Phase phase, int id, Vec2 screen);
  /// The node that would get a press there; empty if the scene would.
  Node node_at(Vec2 screen) const { return aim(screen).node; }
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
    /// Where it began, until it has gone far enough to count as a drag.
    std::optional<Vec2> start{};

    Vec2 world(Vec2 place) const { return camera.alive() ? camera.screen_to_world(place) : place; }
  };

  struct Search {
    Vec2 point;
    std::uint32_t layers;
    /// Whether a node that has a face counts only there.
    bool by_faces;
  };

  Press aim(Vec2 screen) const;
  void begin(int id, Press press);
  void offer_drag(int id, Vec2 screen);
  bool shows(std::uint32_t camera, Vec2 screen) const;
  Camera camera_at(Vec2 screen) const;
  std::optional<std::uint32_t> target_in(std::uint32_t root, Vec2 point,
                                         std::uint32_t layers) const;
  std::optional<std::uint32_t> topmost(std::uint32_t index, const Search& search, bool seen) const;
  void pass_on(Pointer::Phase phase, int id, Vec2 screen);
  void cancel(int id) { pass_on(Pointer::cancel, id, {}); }

  Tree& tree_;
  std::array<std::optional<Press>, platform::most_pointers> presses_;
  std::optional<Vec2> last_hover_;
};

}  // namespace tumble
