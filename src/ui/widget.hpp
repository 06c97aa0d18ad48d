#pragma once

#include <tumble/platform/keys.hpp>
#include <tumble/ui/control.hpp>

#include "nodes/node_callbacks.hpp"
#include "nodes/node_factory.hpp"
#include "nodes/shapes.hpp"
#include "platform/line_editor.hpp"

namespace tumble {

class Controls;

inline constexpr float smallest_target = 88;
inline constexpr float outline_width = 4;

/// Returns whether `node` is `ancestor` or one of its descendants.
bool is_within(const Node& node, const Node& ancestor);

/// The base class of the component behind each control and dialog. A game's callback may remove the
/// node. So callers hold a `shared_ptr` to the widget, and after such a callback the widget checks
/// that a node is alive before using it.
class Widget {
 public:
  Widget(Controls& owner, Node own_node, Color own_ink)
      : controls(owner), node(std::move(own_node)), ink(own_ink) {}
  Widget(const Widget&) = delete;
  Widget& operator=(const Widget&) = delete;
  virtual ~Widget() = default;

  template <class Type = Widget>
  static std::shared_ptr<Type> of(const Node& node) {
    return std::static_pointer_cast<Type>(Tree::share<Widget>(node));
  }

  bool shown() const { return node.alive() && Tree::of(node).is_shown(Tree::index_of(node)); }
  /// Returns whether this widget and every widget that contains it are enabled.
  bool usable() const;
  bool holds(const Node& other) const { return is_within(other, node); }
  Rect on_screen() const;

  virtual bool takes_focus() const { return true; }
  virtual void set_focused(bool /*focused*/) {}
  virtual void show_enabled() { node.set_opacity(enabled ? 1 : 0.4F); }
  virtual void tick() {}
  /// Handles a pointer event. A widget receives only the first of several pointers, and none while
  /// it is disabled.
  virtual void point(const Pointer& /*pointer*/) {}
  /// Called when a press begins anywhere in the scene. `inside` is whether it is on this widget.
  virtual void notice_press(bool /*inside*/) {}
  /// Called when one of the widget's `keys` is pressed, or when Enter, Space or a gamepad's A is
  /// pressed while it has the focus.
  virtual void activate() {}
  /// Handles an arrow key while the widget has the focus. Returning false lets the focus move on.
  virtual bool steer(Vec2 /*way*/) { return false; }

  // A widget that scrolls overrides `scrolls`, `scroll_by`, `reveal` and `page`.
  virtual bool scrolls() const { return false; }
  virtual void scroll_by(float /*pixels*/) {}
  virtual void reveal(const Node& /*descendant*/) {}
  /// Offers a key to a scrolling widget that contains the focus, before the focused widget gets it.
  /// Returns true if the key is consumed.
  virtual bool page(Key /*key*/) { return false; }

  // Returns the text that is being edited, or null if the widget is not being typed in.
  virtual const platform::TextEdit* typed() const { return nullptr; }
  virtual void edit(const platform::TextEdit& /*edit*/) {}
  virtual void stop_typing(bool /*submit*/) {}

  Controls& controls;
  Node node;
  Color ink;
  bool enabled = true;
  /// While a modal widget is visible, only the widgets inside it can be used.
  bool modal = false;
  std::vector<Key> keys;
  /// The rectangle that the focus ring surrounds, in the node's own space.
  Rect shape;
  float corner_radius = 0;
  /// The id of the pointer that is pressing the widget, if any.
  std::optional<int> held_by;

 protected:
  /// Adds a rounded box under `parent`, with an outline in the ink colour if `outlined`.
  Node add_box(const Node& parent, Vec2 size, float radius, Color color,
               bool outlined = false) const;
  /// Sets the widget's visible size. Its hit area is at least `smallest_target` on each side.
  void set_shape(Vec2 size, float radius);
  /// Returns whether the pointer is still near enough to the widget for its release to be a tap.
  bool is_within_reach(const Pointer& pointer) const;
};

}  // namespace tumble
