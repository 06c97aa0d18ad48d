#pragma once

#include "ui/navigation.hpp"

namespace tumble {

/// A line that is being typed, and where on the screen it shows, in design pixels.
struct Typing {
  platform::TextEdit edit;
  Rect area;

  friend bool operator==(const Typing&, const Typing&) = default;
};

/// A scene's widgets: which has the focus, and which gets each key.
class Controls {
 public:
  explicit Controls(Tree& scene_tree) : tree(scene_tree) {}

  /// Makes a node from a definition, with a `Type{controls, node, def}` behind it.
  template <class Handle, class Type, class Def>
  Handle make(const Def& def) {
    return make_node<Handle>(
        tree, def, [&](const Node& node) { add(std::make_shared<Type>(*this, node, def)); });
  }
  void add(const std::shared_ptr<Widget>& widget);

  /// Null if no widget has the focus.
  std::shared_ptr<Widget> focused() const;
  void focus(const std::shared_ptr<Widget>& widget);
  /// For focus that the player took in a scene that gave none. Escape or a press elsewhere ends it,
  /// so that the arrows go back to the game.
  void lend_focus(const std::shared_ptr<Widget>& widget);
  bool focus_is_lent() const { return lent_; }
  /// For a dialog as it opens, and as it closes.
  void set_focus_aside();
  void restore_focus(const Widget& closing);
  /// Moves the focus on without changing whether it is lent.
  void pass_focus(const std::shared_ptr<Widget>& widget);
  /// As Tab does. False if there is nowhere to go.
  bool focus_next();
  /// Those that could take the focus, inside `scope` if that is given.
  Widgets choices(const Widget* scope) const;

  /// Whether the game has given a control the focus, as it does on a screen with nothing to pause.
  bool is_menu() const { return !lent_ && active(); }
  /// The control that has this among its `keys`, if that could be used now.
  std::shared_ptr<Widget> worked_by(Key key) const;

  /// True if the scene is not to hear of it.
  bool hear_key(Key key, bool down);
  void hear_stick(Vec2 tilt);
  /// `target` is the node under the pointer, or empty.
  void hear_press(const Node& target);
  void hear_wheel(const Node& target, float pixels);
  void hear_edit(const platform::TextEdit& edit);
  void release_keys();

  void begin_tick();
  void tick();
  /// `by_keys` is whether the player last used keys or a pad, and not a pointer.
  void show_focus(bool by_keys);
  std::optional<Typing> typing() const;

  Tree& tree;
  /// Set when a dialog opens, for the scene to end the presses behind it.
  bool newly_covered = false;

 private:
  Widgets all() const;
  std::shared_ptr<Widget> modal() const;
  /// The focused widget, if it shows and no dialog is over it.
  std::shared_ptr<Widget> active() const;
  /// Without those that a list has out of sight, or that are in a list with `from`.
  Widgets reachable(const Widget* from) const;
  bool regain_focus();
  bool use_focus(Key key);
  void hold(Vec2 way);
  void steer(Vec2 way);

  /// Oldest first.
  std::vector<std::weak_ptr<Widget>> widgets_;
  /// A copy, as a tick may add to them.
  std::vector<std::weak_ptr<Widget>> ticking_;
  std::weak_ptr<Widget> focused_;
  bool lent_ = false;
  /// The ancestors of what the game last focused, nearest first.
  std::vector<Node> home_;
  std::vector<std::weak_ptr<Widget>> set_aside_;
  Node ring_;
  /// What was being typed in as the tick began. Edits are of its text, even if the focus has moved.
  std::weak_ptr<Widget> typed_in_;
  bool shift_ = false;
  Vec2 stick_;
  /// The direction that is held, and the ticks until it repeats.
  Vec2 held_;
  int until_repeat_ = 0;
};

}  // namespace tumble
