#include "nodes/docks.hpp"

#include "nodes/tree.hpp"

namespace tumble {
namespace {

/// The component that says whether a node is docked. It saves searching all docked nodes when a
/// node is docked for the first time.
struct DockedMark {
  bool is_docked = false;
};

Rect own_box(const Node& node) {
  return {-node.anchor() * node.size(), (Vec2{1, 1} - node.anchor()) * node.size()};
}

}  // namespace

void Docks::set(const Node& node, Dock dock, float margin) {
  if (node.parent() == Node{}) throw Error("a scene's root and HUD cannot be docked");
  check::finite("margin", margin);
  if (std::exchange(Tree::get<DockedMark>(node).is_docked, dock != Dock::none)) {
    std::erase_if(docked_, [&node](const Docked& each) { return each.node == node; });
  }
  if (dock != Dock::none) place(docked_.emplace_back(Docked{node, dock, margin}));
}

void Docks::apply() {
  std::erase_if(docked_, [](const Docked& each) { return !each.node.alive(); });
  for (const Docked& each : docked_) place(each);
}

void Docks::place(const Docked& docked) {
  const auto& [node, dock, margin] = docked;
  const Node parent = node.parent();
  const Rect area = (Tree::is_root(Tree::index_of(parent)) ? Tree::of(node).safe : own_box(parent))
                        .grown(-margin);
  const Rect box = Transform::of({}, {1, 0}, node.scale()).bounds(own_box(node));
  const int number = static_cast<int>(dock) - 1;
  const Vec2 share = Vec2{number % 3, 2 - number / 3} / 2;
  const Vec2 at = area.min + area.size() * share - (box.min + box.size() * share);
  if (at != node.position()) node.teleport(at);
}

}  // namespace tumble
