#include "app/double_tap.hpp"

#include "app/director.hpp"

namespace tumble {
namespace {

/// The longest gap between the two taps of a double tap, in ticks (0.3 s).
constexpr int longest_gap = 18;
/// How far apart the two taps of a double tap may land, and how far a finger may slip in one tap,
/// as fractions of the screen's shorter side.
constexpr float double_tap_reach = 1.0F / 12;
constexpr float tap_slip = 1.0F / 30;

bool is_near(const Director& director, const Input& a, const Input& b, float share) {
  const Vec2 screen = director.input.visible.size();
  return distance(a.point(1), b.point(1)) <= share * std::min(screen.x, screen.y);
}

}  // namespace

void DoubleTapGuard::filter(const Director& director, std::vector<Input>& inputs) {
  if (inputs.empty() && delayed_.empty() && !second_) return;
  std::vector<Input> passed;
  if (second_ && director.ticks - second_->began > longest_gap) {
    passed.push_back(std::exchange(second_, {})->down);
    first_.reset();
  }
  for (const Input& input : std::exchange(delayed_, {})) take(director, input, passed);
  for (const Input& input : inputs) take(director, input, passed);
  inputs = std::move(passed);
}

void DoubleTapGuard::take(const Director& director, const Input& input,
                          std::vector<Input>& passed) {
  if (input.type == Input::focus && input.values[0] == 0) *this = DoubleTapGuard{shortest_gap_};
  if (input.type > Input::cancel) return passed.push_back(input);
  if (!delayed_.empty()) return delayed_.push_back(input);

  const auto is_of = [&input](const std::optional<Press>& press) {
    return press && !press->ended && press->down.values[0] == input.values[0];
  };
  if (is_of(second_)) {
    if (input.type != Input::move) return second_.reset();
    if (is_near(director, second_->down, input, tap_slip)) return;
    passed.push_back(std::exchange(second_, {})->down);
    first_.reset();
  } else if (input.type == Input::down) {
    if (!second_ && is_second_tap(director, input)) {
      if (first_->ended == director.ticks) return delayed_.push_back(input);
      if (is_misled(director, input.point(1))) {
        second_ = Press{.down = input, .began = director.ticks};
        return;
      }
    }
    first_ = Press{input, target_at(director, input.point(1)), director.ticks};
  } else if (is_of(first_)) {
    if (input.type == Input::up) first_->ended = director.ticks;
    if (input.type == Input::cancel || !is_near(director, first_->down, input, double_tap_reach))
      first_.reset();
  }
  passed.push_back(input);
}

bool DoubleTapGuard::is_second_tap(const Director& director, const Input& down) const {
  if (!first_ || !first_->ended) return false;
  const std::int64_t gap = director.ticks - *first_->ended;
  return gap >= shortest_gap_ && gap <= longest_gap &&
         is_near(director, first_->down, down, double_tap_reach);
}

bool DoubleTapGuard::is_misled(const Director& director, Vec2 at) const {
  const Target& before = first_->target;
  const Target now = target_at(director, first_->down.point(1));
  if (now.node == before.node) return false;
  if (now.root != before.root || before.is_control) return true;
  if (target_at(director, at).node != now.node) return false;
  // During play, nodes move or are removed and uncover older ones. A quick tap on those is
  // intended, so only a control or a newer node counts.
  return now.is_control || (before.serial != 0 && now.serial > before.serial);
}

DoubleTapGuard::Target DoubleTapGuard::target_at(const Director& director, Vec2 at) {
  const SceneState& scene_state = director.top();
  const Node root = scene_state.scene.root();
  const Node node = scene_state.pointers.node_at(at);
  if (node == Node{}) return {root, root};
  return {node, root, Widget::of(node) != nullptr,
          scene_state.tree.entries[Tree::index_of(node)].serial};
}

}  // namespace tumble
