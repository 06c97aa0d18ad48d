#include "ui/control_factory.hpp"

namespace tumble {
namespace {

/// How far a button's face stands above its shadow, in design pixels.
constexpr float lift = 6;

class ButtonWidget : public Widget {
 public:
  ButtonWidget(Controls& owner, const Node& button, const ButtonDef& def)
      : Widget(owner, button, def.ink), on_tap_(def.on_tap) {
    const bool plain = def.image.empty();
    shadow_ = add_box(node, {}, 0, ink, plain);
    face = add_box(node, {}, 0, def.color.value_or(plain ? default_accent : Color{}), plain);
    label = make_label(controls.tree, {.text = def.text,
                                       .font_size = def.font_size,
                                       .font = def.font,
                                       .color = ink,
                                       .parent = face});
    const Vec2 size = def.size.value_or(label.size() + Vec2{1.6F, 0.9F} * def.font_size);
    set_shape(size, 0.3F * std::min(size.x, size.y));
    // A picture's corners lie within its slices, and a rounder focus ring would cut them.
    if (!plain) corner_radius = std::min(corner_radius, def.slices.left);
    shape.min.y -= lift;
    for (const Node& plate : {shadow_, face}) {
      plain ? become_box(plate, size, corner_radius)
            : become_panel(plate, def.image, def.slices, size);
    }
    shadow_.set_position({0, -lift});
    keys = def.keys;
    fit_label();
  }

  void fit_label() const {
    label.set_scale(
        std::clamp((face.size().x - corner_radius) / std::max(1.0F, label.size().x), 0.0F, 1.0F));
  }

  void point(const Pointer& pointer) override {
    const bool inside = is_within_reach(pointer);
    show_pressed(inside && held_by);
    if (pointer.phase == Pointer::up && inside) activate();
  }

  void activate() override {
    if (on_tap_) on_tap_();
  }

  void show_enabled() override {
    show_pressed(!enabled);
    shadow_.set_visible(enabled);  // The shadow would show through the faded face.
    face.set_opacity(enabled ? 1 : 0.4F);
  }

  Node face;
  Label label;

 private:
  void show_pressed(bool pressed) const { face.teleport({0, pressed ? -lift : 0}); }

  Node shadow_;
  std::function<void()> on_tap_;
};

}  // namespace

const NodeType Button::node_type{.name = "button", .base = &Control::node_type};

Button make_button(Controls& controls, const ButtonDef& def) {
  return controls.make<Button, ButtonWidget>(def);
}

void become_button(Controls& controls, const Button& button, const ButtonDef& def) {
  controls.add(std::make_shared<ButtonWidget>(controls, button, def));
}

void Button::set_text(std::string_view text) const {
  const auto widget = Widget::of<ButtonWidget>(*this);
  widget->label.set_text(text);
  widget->fit_label();
}
Node Button::face() const { return Widget::of<ButtonWidget>(*this)->face; }

}  // namespace tumble
