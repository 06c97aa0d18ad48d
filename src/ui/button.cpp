#include <tumble/ui/button.hpp>

#include "nodes/making.hpp"
#include "ui/making.hpp"

namespace tumble {
namespace {

constexpr float smallest_target = 88;
constexpr float outline_width = 4;
/// How far the face stands above its shadow.
constexpr float lift = 6;
/// A finger may stray this far outside and still tap.
constexpr float forgiveness = 24;

struct Parts {
  Node shadow;
  Node face;
  Label label;
  std::function<void()> on_tap;
  bool enabled = true;
  /// The pointer that holds it down.
  std::optional<int> held_by{};
};

/// Shared, so that the parts outlive a tap that removes the button.
std::shared_ptr<Parts> parts_of(const Button& button) {
  return std::static_pointer_cast<Parts>(Tree::extras(button).widget);
}

void show_pressed(const Parts& parts, bool pressed) {
  parts.face.teleport({0, pressed ? -lift : 0});
}

void follow_press(const Button& button, const Pointer& pointer) {
  const auto parts = parts_of(button);
  if (pointer.phase == Pointer::down && parts->enabled && !parts->held_by)
    parts->held_by = pointer.id;
  if (parts->held_by != pointer.id) return;
  const bool inside = button.bounds().grown(forgiveness).contains(pointer.at);
  if (pointer.phase == Pointer::up || pointer.phase == Pointer::cancel) parts->held_by.reset();
  show_pressed(*parts, inside && parts->held_by);
  if (pointer.phase == Pointer::up && inside && parts->on_tap) parts->on_tap();
}

void follow_key(const Button& button, bool& taken) {
  const auto parts = parts_of(button);
  const bool shown = Tree::of(button).is_shown(Tree::index_of(button));
  if (shown && parts->enabled && parts->on_tap && !std::exchange(taken, true)) parts->on_tap();
}

Node add_plate(Tree& tree, const Button& button, Color color, Color ink) {
  Node plate = tree.handle(tree.add(Kind::box, button));
  plate.set_color(color);
  set_outline(plate, ink, outline_width);
  return plate;
}

}  // namespace

Button make_button(Tree& tree, const ButtonDef& def) {
  return make_node<Button>(tree, Kind::group, def, [&](const Button& button) {
    const Node shadow = add_plate(tree, button, def.ink, def.ink);
    const Node face = add_plate(tree, button, def.color, def.ink);
    const Label label = make_label(
        tree, {.text = def.text, .font_size = def.font_size, .color = def.ink, .parent = face});
    const Vec2 size = def.size.value_or(label.size() + Vec2{1.6F, 0.9F} * def.font_size);
    for (const Node& plate : {shadow, face})
      become_box(plate, size, 0.3F * std::min(size.x, size.y));
    shadow.set_position({0, -lift});
    button.set_size({std::max(size.x, smallest_target), std::max(size.y, smallest_target)});

    Tree::extras(button).widget = std::make_shared<Parts>(Parts{shadow, face, label, def.on_tap});
    button.on_pointer([button](const Pointer& pointer) { follow_press(button, pointer); });
    if (def.keys.empty()) return;
    button.own(tree.key_pressed.connect([button, keys = def.keys](Key key, bool& taken) {
      if (std::find(keys.begin(), keys.end(), key) != keys.end()) follow_key(button, taken);
    }));
  });
}

void Button::set_text(std::string_view text) const { parts_of(*this)->label.set_text(text); }
bool Button::enabled() const { return parts_of(*this)->enabled; }
Node Button::face() const { return parts_of(*this)->face; }

void Button::set_enabled(bool enabled) const {
  const auto parts = parts_of(*this);
  if (std::exchange(parts->enabled, enabled) == enabled) return;
  parts->held_by.reset();
  show_pressed(*parts, !enabled);
  parts->shadow.set_visible(enabled);  // It would show through the faded face.
  parts->face.set_opacity(enabled ? 1 : 0.4F);
}

}  // namespace tumble
