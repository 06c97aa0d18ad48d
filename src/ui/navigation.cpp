#include "ui/navigation.hpp"

namespace tumble {
namespace {

/// How many times more a gap to the side counts than a gap ahead, in choosing the nearest widget.
constexpr float sideways_cost = 3;

/// Returns the sort key of a node and of each ancestor among their siblings, from the root down.
std::vector<std::pair<int, std::uint64_t>> path_of(const Node& node) {
  const Tree& tree = Tree::of(node);
  std::vector<std::pair<int, std::uint64_t>> path;
  std::uint32_t index = Tree::index_of(node);
  for (; !Tree::is_root(index); index = tree.entries[index].parent) {
    path.emplace_back(tree.entries[index].z, tree.entries[index].serial);
  }
  path.emplace_back(0, index);
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace

bool is_drawn_before(const Node& a, const Node& b) { return path_of(a) < path_of(b); }

std::shared_ptr<Widget> next_in_order(const Widgets& choices, const Widget* from, bool backward) {
  const auto before = [backward](const Widget& a, const Widget& b) {
    return backward ? is_drawn_before(b.node, a.node) : is_drawn_before(a.node, b.node);
  };
  std::shared_ptr<Widget> first;
  std::shared_ptr<Widget> next;
  for (const auto& each : choices) {
    if (!first || before(*each, *first)) first = each;
    if (from && before(*from, *each) && (!next || before(*each, *next))) next = each;
  }
  return next ? next : first;
}

std::shared_ptr<Widget> nearest_toward(const Widgets& choices, const Widget& from, Vec2 way) {
  // The rectangles are rotated so that `way` points to the right.
  const Transform turned = Transform::of({}, {way.x, -way.y}, {1, 1});
  const Rect here = turned.bounds(from.on_screen());
  std::shared_ptr<Widget> best;
  float least = 0;
  for (const auto& each : choices) {
    const Rect there = turned.bounds(each->on_screen());
    if (there.center().x <= here.max.x) continue;
    const Vec2 gap = -here.clipped_to(there).size();
    const float cost = std::max(0.0F, gap.x) + sideways_cost * std::max(0.0F, gap.y) +
                       distance(here.center(), there.center()) / 100;
    if (best && cost >= least) continue;
    best = each;
    least = cost;
  }
  return best;
}

}  // namespace tumble
