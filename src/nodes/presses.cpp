#include "nodes/presses.hpp"

namespace tumble {
namespace {

bool covers(const Look& look, const Transform& transform, Vec2 point) {
  if (transform.determinant() == 0 || look.size.x == 0 || look.size.y == 0) return false;
  // From -1 to 1 across the content.
  const Vec2 share = (transform.inverse().point(point) / look.size + look.anchor) * 2 - Vec2{1, 1};
  return look.kind == Kind::disc ? dot(share, share) <= 1 : Rect{{-1, -1}, {1, 1}}.contains(share);
}

}  // namespace

void Presses::deliver(Pointer::Phase phase, int id, Vec2 screen) {
  if (phase == Pointer::hover) {
    const Vec2 at = camera_at(screen).screen_to_world(screen);
    unclaimed.emit({phase, id, at, std::exchange(last_hover_, at).value_or(at), screen});
    return;
  }
  std::optional<Press>& slot = presses_.at(static_cast<std::size_t>(id));
  if (phase == Pointer::down) {
    cancel(id);
    slot = begin(id, screen);
  }
  if (!slot) return;
  const Node node = slot->node;
  const bool for_scene = node == Node{};
  if (!for_scene && !(node.alive() && tree_.is_shown(Tree::index_of(node))))
    phase = Pointer::cancel;

  if (phase == Pointer::cancel) screen = slot->screen;
  const Vec2 at = slot->camera.alive() ? slot->camera.screen_to_world(screen) : screen;
  const Pointer pointer{phase, id, at, phase == Pointer::down ? at : slot->at, screen};
  slot->at = at;
  slot->screen = screen;
  if (phase == Pointer::up || phase == Pointer::cancel) {
    slot->watching_removal.cancel();
    slot.reset();
  }
  if (for_scene) {
    unclaimed.emit(pointer);
  } else if (node.alive()) {
    Tree::extras(node).pressed.emit(pointer);
  }
}

Presses::Press Presses::begin(int id, Vec2 screen) {
  Press press;
  auto target = topmost(Tree::hud_root, screen);
  if (!target) {
    press.camera = camera_at(screen);
    target = topmost(Tree::world_root, press.camera.screen_to_world(screen));
  }
  if (target) {
    press.node = tree_.handle(*target);
    // The cancel comes while the node is still there for its callback to use.
    press.watching_removal = press.node.on_remove([this, id] { cancel(id); });
  }
  return press;
}

Camera Presses::camera_at(Vec2 screen) const {
  std::uint32_t found = Tree::main_camera;
  for (const std::uint32_t camera : tree_.cameras) {
    const auto& viewport = std::get<CameraContent>(tree_.extras(camera).content).viewport;
    if (tree_.is_shown(camera) && (!viewport || viewport->contains(screen))) found = camera;
  }
  return tree_.handle<Camera>(found);
}

std::optional<std::uint32_t> Presses::topmost(std::uint32_t index, Vec2 point) const {
  const Look& look = tree_.looks[index];
  if (!look.visible || !look.has_extras) return std::nullopt;
  const bool hit =
      !tree_.extras(index).pressed.empty() && covers(look, tree_.transform(index), point);
  const auto& children = tree_.children(index);
  // NOLINTNEXTLINE(modernize-loop-convert): clang 14 cannot compile libstdc++'s reverse view.
  for (auto child = children.rbegin(); child != children.rend(); ++child) {
    if (hit && tree_.links[child->index].z < 0) break;
    if (const auto found = topmost(child->index, point)) return found;
  }
  return hit ? std::optional{index} : std::nullopt;
}

void Presses::cancel(int id) { deliver(Pointer::cancel, id, {}); }

void Presses::cancel_all() {
  for (int id = 0; id < platform::most_pointers; ++id) cancel(id);
}

void Presses::cancel_hidden() {
  for (int id = 0; id < platform::most_pointers; ++id) {
    const auto& press = presses_[static_cast<std::size_t>(id)];
    if (press && press->node.alive() && !tree_.is_shown(Tree::index_of(press->node))) cancel(id);
  }
}

}  // namespace tumble
