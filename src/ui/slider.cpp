#include "core/check.hpp"
#include "ui/control_factory.hpp"

namespace tumble {
namespace {

constexpr float knob_size = 52;
constexpr float track_height = 18;
constexpr float key_steps = 20;

class SliderWidget : public Widget {
 public:
  SliderWidget(Controls& owner, const Node& slider, const SliderDef& def)
      : Widget(owner, slider, def.ink),
        min_(check::finite("min", def.min)),
        max_(check::finite("max", def.max)),
        step_(check::not_negative("step", def.step)),
        travel_(check::within("width", def.width, 2 * knob_size, check::largest) - knob_size),
        on_change_(def.on_change) {
    if (min_ >= max_) throw Error("a slider's min ({}) must be less than its max ({})", min_, max_);
    set_shape({def.width, knob_size}, knob_size / 2);
    Tree::get<PressTarget>(node).drag_axis = {1, 0};
    add_box(node, {travel_ + track_height, track_height}, track_height, default_paper, true);
    filled_ = add_box(node, {}, track_height, def.color, true);
    filled_.set_anchor({0, 0.5F});
    filled_.set_position({-(travel_ + track_height) / 2, 0});
    knob_ = add_box(node, {knob_size, knob_size}, knob_size, def.color, true);
    set(def.value);
  }

  float value() const { return value_; }

  void set(float value) {
    value_ = std::clamp(check::finite("value", value), min_, max_);
    if (step_ > 0 && value_ < max_)
      value_ = std::min(max_, min_ + std::round((value_ - min_) / step_) * step_);
    const float along = (value_ - min_) / (max_ - min_) * travel_;
    knob_.teleport({along - travel_ / 2, 0});
    filled_.set_size({along + track_height, track_height});
  }

  void point(const Pointer& pointer) override {
    const float x = node.to_local(pointer.at).x;
    if (pointer.phase == Pointer::down) {
      before_press_ = value_;
      // A press on the knob keeps its offset, so that the knob does not jump.
      grip_ = std::abs(x - knob_.position().x) <= knob_size / 2 ? x - knob_.position().x : 0;
    }
    if (pointer.phase == Pointer::cancel) return change(before_press_);
    if (pointer.phase == Pointer::down ? grip_ != 0 : pointer.at == pointer.previous) return;
    change(lerp(min_, max_, std::clamp((x - grip_) / travel_ + 0.5F, 0.0F, 1.0F)));
  }

  bool steer(Vec2 way) override {
    // If `max` is not a whole number of steps from `min`, the first step back from it is a short
    // one.
    const float apart = step_ > 0 ? step_ : (max_ - min_) / key_steps;
    const float steps = (value_ - min_) / apart;
    const float next = way.x > 0 ? std::floor(steps + 1.01F) : std::ceil(steps - 1.01F);
    if (way.x != 0) change(std::clamp(min_ + next * apart, min_, max_));
    return way.x != 0;
  }

 private:
  void change(float value) {
    const float before = value_;
    set(value);
    if (value_ != before && on_change_) on_change_(value_);
  }

  float min_;
  float max_;
  float step_;
  /// The distance that the knob's centre can travel.
  float travel_;
  float value_ = 0;
  float before_press_ = 0;
  float grip_ = 0;
  Node filled_;
  Node knob_;
  std::function<void(float)> on_change_;
};

}  // namespace

const NodeType Slider::node_type{.name = "slider", .base = &Control::node_type};

Slider make_slider(Controls& controls, const SliderDef& def) {
  return controls.make<Slider, SliderWidget>(def);
}

float Slider::value() const { return Widget::of<SliderWidget>(*this)->value(); }
void Slider::set_value(float value) const { Widget::of<SliderWidget>(*this)->set(value); }

}  // namespace tumble
