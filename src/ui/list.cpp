#include "core/check.hpp"
#include "ui/control_factory.hpp"
#include "ui/scrolling.hpp"

namespace tumble {
namespace {

/// The longest list, in design pixels. Beyond this, a float cannot place a cell to a quarter pixel.
constexpr float longest_list = 4'000'000;
constexpr float most_cells_in_view = 10'000;
/// Above this speed, in pixels a tick, a press stops the list and does not tap a cell.
constexpr float fastest_tapped = 3;
constexpr float bar_width = 8;
constexpr float shortest_bar = 48;

class ListWidget : public Widget {
 public:
  ListWidget(Controls& owner, const Node& list, const ListDef& def)
      : Widget(owner, list, def.ink),
        onward_(def.horizontal ? Vec2{1, 0} : Vec2{0, -1}),
        across_(def.horizontal ? Vec2{0, -1} : Vec2{1, 0}),
        view_(in_lines(check::within("size", def.size, 1, longest_list))),
        cell_(in_lines(check::within("cell_size", def.cell_size, 1, longest_list))),
        cell_size_(def.cell_size),
        fill_(def.fill) {
    if (!fill_) throw Error("a list needs a `fill` function");
    if (const Vec2 cells = view_ / cell_;
        std::max(1.0F, cells.x) * std::max(1.0F, cells.y) > most_cells_in_view) {
      throw Error("a list shows at most {} cells at once; make `cell_size` larger",
                  most_cells_in_view);
    }
    per_line_ = std::max(1, static_cast<int>(view_.x / cell_.x + 0.001F));
    node.set_size(def.size);
    shape = Rect::around({}, def.size);
    Tree::get<PressTarget>(node).drag_axis = onward_;
    Tree& tree = controls.tree;
    const Node window = tree.add_group(node);
    window.set_size(def.size);
    window.set_clips(true);
    content_ = tree.add_group(window);
    bar_ = add_box(node, {}, bar_width, ink.faded(0.35F));
  }

  int count() const { return count_; }
  float scrolled() const { return scrolling_.offset(); }

  void set_count(int count) {
    const float most = std::min(std::floor(longest_list / cell_.y) * static_cast<float>(per_line_),
                                check::largest);
    check::within("count", static_cast<float>(count), 0, most);
    count_ = count;
    scrolling_.set_end(std::max(0.0F, start_of(count_ + per_line_ - 1) - view_.y));
    stale_ = true;
    if (!filling_) refill();
  }

  void scroll_to(int index) {
    if (index < 0 || index >= count_)
      throw Error("this list has no cell {}: its count is {}", index, count_);
    jump_to(start_of(index) + (cell_.y - view_.y) / 2);
  }

  /// The list takes the focus itself only if it can scroll and holds no control that could take it.
  bool takes_focus() const override {
    return scrolling_.end() > 0 && controls.choices(this).empty();
  }

  void set_focused(bool focused) override {
    Widgets inside = focused ? controls.choices(this) : Widgets{};
    std::erase_if(inside, [this](const auto& each) {
      return !on_screen().contains(each->on_screen().center());
    });
    if (!inside.empty()) controls.pass_focus(next_in_order(inside, nullptr, false));
  }

  bool steer(Vec2 way) override {
    const float before = scrolling_.aim();
    scroll_by(dot(way, onward_) * cell_.y);
    return scrolling_.aim() != before;
  }

  bool scrolls() const override { return true; }
  void scroll_by(float pixels) override {
    scrolling_.glide_to(scrolling_.aim() + pixels);
    left_focus_behind_ = true;
  }

  bool page(Key key) override {
    const float screenful = std::max(1.0F, std::floor(view_.y / cell_.y)) * cell_.y;
    const float jump = key == Key::page_down ? screenful
                       : key == Key::page_up ? -screenful
                       : key == Key::end     ? longest_list
                       : key == Key::home    ? -longest_list
                                             : 0;
    if (jump != 0) jump_to(scrolling_.aim() + jump);
    const auto widget = controls.focused();
    if (!node.alive() || !widget) return true;
    if (std::exchange(left_focus_behind_, false) &&
        !on_screen().contains(widget->on_screen().center()))
      set_focused(true);
    return jump != 0;
  }

  void reveal(const Node& descendant) override {
    left_focus_behind_ = false;
    const float middle = dot(content_.to_local(descendant.to_world({})), onward_) + view_.y / 2;
    const float start = std::floor(middle / cell_.y) * cell_.y;
    scrolling_.glide_to(std::min(start, std::max(scrolling_.aim(), start + cell_.y - view_.y)));
  }

  void notice_press(bool inside) override {
    if (inside) scrolling_.stop();
  }

  void point(const Pointer& pointer) override {
    const Vec2 at = node.to_local(pointer.at);
    if (scrolling_.end() == 0) return;
    // Only the mouse can grab the scroll bar, as a finger would land on it by accident.
    if (pointer.phase == Pointer::down)
      holds_bar_ = pointer.id == 0 && dot(at, across_) > view_.x / 2 - 3 * bar_width;
    left_focus_behind_ = true;
    if (!holds_bar_) return scrolling_.drag_by(dot(node.to_local(pointer.previous) - at, onward_));
    jump_to((dot(at, onward_) / std::max(1.0F, view_.y - bar_length()) + 0.5F) * scrolling_.end());
  }

  void tick() override {
    scrolling_.tick(held_by.has_value());
    // A touch that stops a fast glide must not tap the cell that happens to be passing.
    Tree::get<PressTarget>(node).catches_presses = std::abs(scrolling_.speed()) > fastest_tapped;
    stale_ ? refill() : show();
  }

 private:
  /// Converts a size to the list's own axes, with x across the list and y along it.
  Vec2 in_lines(Vec2 size) const {
    return {std::abs(dot(size, across_)), std::abs(dot(size, onward_))};
  }

  float start_of(int index) const {
    const int line = index / per_line_;
    return static_cast<float>(line) * cell_.y;
  }

  std::optional<int> cell_with_focus() const {
    const auto widget = controls.focused();
    if (!widget || widget.get() == this || !holds(widget->node)) return std::nullopt;
    Node cell = widget->node;
    while (cell != node && cell.parent() != content_) cell = cell.parent();
    return cell == node ? std::nullopt : std::optional{cell.z()};
  }

  void jump_to(float offset) {
    scrolling_.jump_to(offset);
    left_focus_behind_ = true;
    controls.tree.jump(Tree::index_of(content_));
    show();
  }

  /// Rebuilds all cells. While a control in a cell is being pressed, it leaves them for a later
  /// tick.
  void refill() {
    const Widgets inside = controls.choices(this);
    if (std::any_of(inside.begin(), inside.end(),
                    [](const auto& each) { return each->held_by.has_value(); }))
      return show();
    stale_ = false;
    const std::optional<int> had_focus = cell_with_focus();
    const auto self = Widget::of(node);
    for (const auto& entry : std::exchange(cells_, {})) entry.second.remove();
    show();
    if (!node.alive() || (controls.focused() ? controls.focused() != self : !had_focus)) return;
    const auto cell = cells_.find(std::min(had_focus.value_or(-1), count_ - 1));
    for (const auto& each : controls.choices(this)) {
      if (cell != cells_.end() && is_within(each->node, cell->second))
        return controls.pass_focus(each);
    }
    controls.pass_focus(self);
  }

  void show() {
    if (!node.alive()) return;
    const float offset = scrolling_.offset();
    content_.set_position(-onward_ * offset);
    show_bar();
    // One extra line of cells is kept on each side, so that the focus has somewhere to move.
    const auto cell_at = [this](float place) {
      return std::clamp(static_cast<int>(std::floor(place / cell_.y)) * per_line_, 0, count_);
    };
    const int first = cell_at(offset - cell_.y);
    const int end = cell_at(offset + view_.y + 2 * cell_.y);
    const std::optional<int> kept = cell_with_focus();
    const auto is_wanted = [&](int index) {
      return (index >= first && index < end) ||
             (kept && std::abs(index / per_line_ - *kept / per_line_) <= 1);
    };
    for (const auto& [index, cell] : std::map{cells_}) {
      if (index < count_ && is_wanted(index)) continue;
      cells_.erase(index);
      cell.remove();
    }
    for (int index = first; index < end; ++index) add_cell(index);
    if (!kept) return;
    for (int index = std::max(0, *kept - per_line_); index <= *kept + per_line_; ++index)
      add_cell(index);
  }

  void add_cell(int index) {
    if (!node.alive() || index >= count_ || cells_.contains(index)) return;
    const Node cell = cells_[index] = controls.tree.add_group(content_);
    const float aside =
        (static_cast<float>(index % per_line_) - static_cast<float>(per_line_ - 1) / 2) * cell_.x;
    cell.set_position(across_ * aside + onward_ * (start_of(index) + (cell_.y - view_.y) / 2));
    cell.set_size(cell_size_);
    cell.set_z(index);
    const bool was_filling = std::exchange(filling_, true);
    fill_(cell, index);
    filling_ = was_filling;
  }

  float bar_length() const {
    return std::min(view_.y,
                    std::max(shortest_bar, view_.y * view_.y / (view_.y + scrolling_.end())));
  }

  void show_bar() const {
    const float end = scrolling_.end();
    bar_.set_visible(end > 0);
    if (end == 0) return;
    const float length = bar_length();
    const float share = std::clamp(scrolling_.offset() / end, 0.0F, 1.0F);
    bar_.set_size(in_lines({bar_width, length}));
    bar_.set_position(across_ * ((view_.x - bar_width) / 2) +
                      onward_ * ((share - 0.5F) * (view_.y - length)));
  }

  Vec2 onward_;
  Vec2 across_;
  /// The sizes of the view and of one cell, with x across the list and y along it.
  Vec2 view_;
  Vec2 cell_;
  Vec2 cell_size_;
  int per_line_ = 1;
  int count_ = 0;
  /// Whether the cells need rebuilding.
  bool stale_ = false;
  /// Whether the game's `fill` callback is running now.
  bool filling_ = false;
  bool holds_bar_ = false;
  /// Whether the list was last scrolled by something other than a move of the focus.
  bool left_focus_behind_ = false;
  Scrolling scrolling_;
  Node content_;
  Node bar_;
  std::map<int, Node> cells_;
  std::function<void(Node, int)> fill_;
};

}  // namespace

const NodeType List::node_type{.name = "list", .base = &Control::node_type};

List make_list(Controls& controls, const ListDef& def) {
  return make_node<List>(controls.tree, def, [&](const List& list) {
    controls.add(std::make_shared<ListWidget>(controls, list, def));
    list.set_count(def.count);
  });
}

int List::count() const { return Widget::of<ListWidget>(*this)->count(); }
void List::set_count(int count) const { Widget::of<ListWidget>(*this)->set_count(count); }
float List::scrolled() const { return Widget::of<ListWidget>(*this)->scrolled(); }
void List::scroll_to(int index) const { Widget::of<ListWidget>(*this)->scroll_to(index); }

}  // namespace tumble
