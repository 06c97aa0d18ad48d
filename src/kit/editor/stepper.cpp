#include "kit/editor/stepper.hpp"

#include <tumble/core/format.hpp>

#include "kit/editor/edits.hpp"

namespace tumble::kit {
namespace {

constexpr int ticks_to_first_repeat = 22;
constexpr int ticks_between_repeats = 4;
constexpr Vec2 button_size{84, 84};
constexpr float text_width = stepper_width - 2 * button_size.x - 8;

void add_button(const ThemedUi& ui, const Node& parent, const FieldType& field, int way,
                const std::function<void(int)>& step) {
  struct Hold {
    bool is_down = false;
    int ticks = 0;
  };
  const auto hold = std::make_shared<Hold>();
  const auto tap = [hold, step, way] {
    if (std::exchange(hold->ticks, 0) < ticks_to_first_repeat) step(way);
  };
  const Button button =
      ui.button(way < 0 ? Icon::minus : Icon::plus,
                {.at = {static_cast<float>(way) * (stepper_width - button_size.x) / 2, 0},
                 .size = button_size,
                 .on_tap = tap,
                 .tag = (way < 0 ? "less " : "more ") + field.name,
                 .parent = parent});
  if (!field.choices.empty()) return;
  button.on_pointer([hold](const Pointer& pointer) {
    if (pointer.phase != Pointer::move) *hold = {pointer.phase == Pointer::down};
  });
  button.on_tick([hold, step, way] {
    if (!hold->is_down) return;
    ++hold->ticks;
    if (hold->ticks >= ticks_to_first_repeat &&
        (hold->ticks - ticks_to_first_repeat) % ticks_between_repeats == 0)
      step(way);
  });
}

}  // namespace

void add_stepper(const ThemedUi& ui, const Node& parent, Vec2 at, const FieldType& field,
                 std::function<double()> value, const std::function<void(int)>& step) {
  const Node node = ui.scene.rect({.at = at,
                                   .size = {stepper_width - 12, button_size.y},
                                   .corner_radius = 24,
                                   .color = ui.theme.ink.faded(0.1F),
                                   .parent = parent});
  for (const int way : {-1, 1}) add_button(ui, node, field, way, step);
  ui.text(node, {0, 21}, spoken(field.name), 23, text_width).set_opacity(0.7F);
  const Label label = ui.text(node, {0, -13}, "", 36, text_width);
  const auto show = [label, value = std::move(value), choices = field.choices] {
    const double now = value();
    const auto choice = static_cast<std::size_t>(std::max(0.0, now));
    label.set_text(choice < choices.size() ? choices[choice] : formatted("{}", now + 0.0));
    fit_width(label, text_width);
  };
  show();
  node.on_tick(show);
}

}  // namespace tumble::kit
