#include "core/check.hpp"
#include "ui/control_factory.hpp"

namespace tumble {
namespace {

constexpr Vec2 track_size{104, 56};
constexpr float thumb_size = 38;
constexpr float text_gap = 24;
constexpr float slide_per_tick = 0.17F;

class ToggleWidget : public Widget {
 public:
  ToggleWidget(Controls& owner, const Node& toggle, const ToggleDef& def)
      : Widget(owner, toggle, def.ink),
        on(def.on),
        color_(def.color),
        slid_(def.on ? 1 : 0),
        on_change_(def.on_change) {
    const Label label = make_label(controls.tree, {.text = def.text,
                                                   .font_size = def.font_size,
                                                   .font = def.font,
                                                   .align = Align::left,
                                                   .color = ink,
                                                   .parent = node});
    const float fitted = track_size.x + (def.text.empty() ? 0 : label.size().x + text_gap);
    const float width = check::not_negative("width", def.width.value_or(fitted));
    set_shape({width, std::max(track_size.y, label.size().y)}, 14);
    shape = shape.grown(3);
    label.set_position({-width / 2, 0});
    track_ = add_box(node, track_size, track_size.y / 2, {}, true);
    track_.set_position({(width - track_size.x) / 2, 0});
    knob_ = add_box(track_, {thumb_size, thumb_size}, thumb_size / 2, {});
    keys = def.keys;
    show();
  }

  void point(const Pointer& pointer) override {
    if (pointer.phase == Pointer::up && is_within_reach(pointer)) activate();
  }

  void activate() override {
    on = !on;
    if (on_change_) on_change_(on);
  }

  void tick() override {
    slid_ = std::clamp(slid_ + (on ? slide_per_tick : -slide_per_tick), 0.0F, 1.0F);
    show();
  }

  bool on;

 private:
  void show() const {
    knob_.set_position({(slid_ - 0.5F) * (track_size.x - track_size.y), 0});
    knob_.set_color(ink.faded(0.45F + 0.55F * slid_));
    track_.set_color(lerp(default_paper, color_, slid_));
  }

  Color color_;
  /// The knob's position, from 0 for off to 1 for on.
  float slid_;
  Node track_;
  Node knob_;
  std::function<void(bool)> on_change_;
};

}  // namespace

const NodeType Toggle::node_type{.name = "toggle", .base = &Control::node_type};

Toggle make_toggle(Controls& controls, const ToggleDef& def) {
  return controls.make<Toggle, ToggleWidget>(def);
}

bool Toggle::on() const { return Widget::of<ToggleWidget>(*this)->on; }
void Toggle::set_on(bool on) const { Widget::of<ToggleWidget>(*this)->on = on; }

}  // namespace tumble
