#include "core/check.hpp"
#include "core/utf8.hpp"
#include "ui/control_factory.hpp"

namespace tumble {
namespace {

using platform::TextEdit;

constexpr float padding = 22;
constexpr float caret_width = 3;
constexpr int blink_ticks = 32;

int length_of(std::string_view text) { return static_cast<int>(utf8::length(text)); }

/// Cuts the text to `longest` characters. The excess is taken from just before the caret, where it
/// was typed or pasted.
void cut_to(TextEdit& edit, int longest) {
  const int excess = length_of(edit.text) - longest;
  if (excess <= 0) return;
  if (edit.caret < excess) edit.caret = length_of(edit.text);
  edit.anchor = edit.caret - excess;
  platform::insert(edit, "");
}

class FieldWidget : public Widget {
 public:
  FieldWidget(Controls& owner, const Node& field, const TextFieldDef& def)
      : Widget(owner, field, def.ink),
        font_(controls.tree.assets.font(def.font)),
        font_size_(def.font_size),
        room_(check::within("width", def.width, 3 * padding, check::largest) - 2 * padding),
        longest_(def.max_length),
        on_change_(def.on_change),
        on_submit_(def.on_submit) {
    check::within("max_length", static_cast<float>(longest_), 1, platform::longest_edit);
    set_shape({def.width, 2 * check::within("font_size", font_size_, 1, 1e5F)}, 14);
    Tree& tree = controls.tree;
    Tree::get<PressTarget>(node).drag_axis = {1, 0};
    add_box(node, shape.size(), corner_radius, default_paper, true);
    const Node window = tree.add_group(node);
    window.set_size({room_ + padding, shape.size().y});
    window.set_clips(true);
    line_ = tree.add_group(window);
    selection_ = add_box(line_, {}, 4, def.color.faded(0.5F));
    const auto add_label = [&](const std::string& text, Color color, bool verbatim) {
      return make_label(tree, {.text = text,
                               .font_size = font_size_,
                               .font = def.font,
                               .align = Align::left,
                               .color = color,
                               .verbatim = verbatim,
                               .parent = line_});
    };
    placeholder_ = add_label(def.placeholder, ink.faded(0.45F), false);
    label_ = add_label("", ink, true);
    underline_ = add_box(line_, {}, 0, ink);
    caret_ = add_box(line_, {caret_width, 1.15F * font_size_}, 0, ink);
    set_text(def.text);
  }

  const std::string& text() const { return text_; }

  void set_text(std::string_view text) {
    TextEdit fresh;
    platform::insert(fresh, utf8::part(text, 0, longest_));
    // A game that tidies the text as it is typed must not make the caret jump.
    if (fresh.text == text_) return show();
    if (typing_)
      fresh.caret = fresh.anchor = std::max(0, fresh.caret - (length_of(edit_.text) - edit_.caret));
    edit_ = std::move(fresh);
    text_ = edit_.text;
    show();
  }

  const TextEdit* typed() const override { return typing_ ? &edit_ : nullptr; }

  void edit(const TextEdit& given) override {
    edit_ = {};
    platform::insert(edit_, given.text);
    const auto inside = [end = edit_.caret](int place) { return std::clamp(place, 0, end); };
    edit_ = {edit_.text, inside(given.caret), inside(given.anchor), inside(given.composing_from),
             inside(given.composing_to)};
    settle();
  }

  void stop_typing(bool submit) override {
    if (!std::exchange(typing_, false)) return;
    edit_.composing_from = edit_.composing_to = 0;
    settle();
    if (!submit || !node.alive()) return;
    if (on_submit_) return on_submit_(std::string{text_});
    if (!controls.focus_is_lent() && controls.choices(nullptr).size() > 1) controls.focus_next();
  }

  void set_focused(bool focused) override { focused ? activate() : stop_typing(false); }

  void activate() override {
    if (!enabled || std::exchange(typing_, true)) return;
    edit_.caret = edit_.anchor = length_of(edit_.text);
    show();
  }

  void notice_press(bool inside) override {
    if (!inside) stop_typing(false);
  }

  void point(const Pointer& pointer) override {
    if (pointer.phase == Pointer::cancel || edit_.is_composing()) return;
    const int place = place_at(line_.to_local(pointer.at).x);
    if (pointer.phase == Pointer::down) controls.lend_focus(Widget::of(node));
    if (!node.alive() || !typing_ ||
        (pointer.phase != Pointer::down && pointer.at == pointer.previous))
      return;
    edit_.caret = std::min(place, length_of(edit_.text));
    if (pointer.phase == Pointer::down) edit_.anchor = edit_.caret;
    show();
  }

  void tick() override {
    if (!shown()) return stop_typing(false);
    blink_ = (blink_ + 1) % (2 * blink_ticks);
    caret_.set_visible(typing_ && blink_ < blink_ticks);
  }

 private:
  /// Shows the edit, and calls `on_change` unless an input method is still composing the text.
  void settle() {
    if (!edit_.is_composing()) cut_to(edit_, longest_);
    show();
    if (edit_.is_composing() || text_ == edit_.text) return;
    text_ = edit_.text;
    if (on_change_) on_change_(std::string{text_});
  }

  float x_of(int place) const {
    gfx::Layout layout;
    gfx::lay_out(*font_, utf8::part(edit_.text, 0, place), 0, std::nullopt, layout);
    return layout.size.x * font_size_;
  }

  int place_at(float x) const {
    int low = 0;
    for (int high = length_of(edit_.text); low < high;) {
      const int middle = (low + high) / 2;
      if (x_of(middle) + x_of(middle + 1) < 2 * x) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  void span(const Node& box, int from, int to, float y, float height) const {
    box.set_visible(typing_ && from != to);
    box.teleport({(x_of(from) + x_of(to)) / 2, y});
    box.set_size({std::abs(x_of(to) - x_of(from)), height});
  }

  void show() {
    label_.set_text(edit_.text);
    placeholder_.set_visible(edit_.text.empty());
    const float caret = x_of(edit_.caret);
    scrolled_ = typing_ ? std::clamp(scrolled_, caret - room_, caret) : 0;
    scrolled_ = std::clamp(scrolled_, 0.0F, std::max(0.0F, label_.size().x - room_));
    line_.teleport({-room_ / 2 - scrolled_, 0});
    span(selection_, edit_.anchor, edit_.caret, 0, 1.3F * font_size_);
    span(underline_, edit_.composing_from, std::max(edit_.composing_from, edit_.composing_to),
         -0.62F * font_size_, caret_width);
    caret_.teleport({caret, 0});
    caret_.set_visible(typing_);
    blink_ = 0;
  }

  std::shared_ptr<const gfx::Font> font_;
  float font_size_;
  /// The width that is available for text, inside the padding.
  float room_;
  int longest_;
  TextEdit edit_;
  /// The text as the game sees it, without anything that an input method is still composing.
  std::string text_;
  bool typing_ = false;
  float scrolled_ = 0;
  int blink_ = 0;
  Node line_;
  Node selection_;
  Label placeholder_;
  Label label_;
  Node underline_;
  Node caret_;
  std::function<void(const std::string&)> on_change_;
  std::function<void(const std::string&)> on_submit_;
};

}  // namespace

const NodeType TextField::node_type{.name = "text field", .base = &Control::node_type};

TextField make_text_field(Controls& controls, const TextFieldDef& def) {
  return controls.make<TextField, FieldWidget>(def);
}

std::string TextField::text() const { return Widget::of<FieldWidget>(*this)->text(); }
void TextField::set_text(std::string_view text) const {
  Widget::of<FieldWidget>(*this)->set_text(text);
}

}  // namespace tumble
