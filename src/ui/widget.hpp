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

/// A node is within itself too.
bool is_within(const Node& node, const Node& ancestor);

/// What stands behind a control or a dialog. A game's callback may remove the node, so whatever
/// calls a widget holds a share of it, and the widget touches no node after such a callback without
/// asking whether it is alive.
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
  /// Whether it and every widget that holds it are enabled.
  bool usable() const;
  bool holds(const Node& other) const { return is_within(other, node); }
  Rect on_screen() const;

  virtual bool takes_focus() const { return true; }
  virtual void set_focused(bool /*focused*/) {}
  virtual void show_enabled() { node.set_opacity(enabled ? 1 : 0.4F); }
  virtual void tick() {}
  /// Only the first of several pointers is heard, and none while it is disabled.
  virtual void point(const Pointer& /*pointer*/) {}
  /// A press has begun somewhere in the scene.
  virtual void notice_press(bool /*inside*/) {}
  /// By one of its keys, or by Enter while it has the focus.
  virtual void activate() {}
  /// An arrow while it has the focus. False lets the focus move.
  virtual bool steer(Vec2 /*way*/) { return false; }

  // For a widget that scrolls.
  virtual bool scrolls() const { return false; }
  virtual void scroll_by(float /*pixels*/) {}
  virtual void reveal(const Node& /*descendant*/) {}
  /// A key, while the focus is in it, before that is used. True if it has used the key itself.
  virtual bool page(Key /*key*/) { return false; }

  // For a widget that is typed in.
  /// Null unless it is being typed in.
  virtual const platform::TextEdit* typed() const { return nullptr; }
  virtual void edit(const platform::TextEdit& /*edit*/) {}
  virtual void stop_typing(bool /*submit*/) {}

  Controls& controls;
  Node node;
  Color ink;
  bool enabled = true;
  /// While it shows, only what it holds can be used.
  bool modal = false;
  std::vector<Key> keys;
  /// What the focus ring goes round.
  Rect shape;
  float corner_radius = 0;
  /// The pointer that is pressing it.
  std::optional<int> held_by;

 protected:
  /// A rounded box, outlined if `outlined`.
  Node add_box(const Node& parent, Vec2 size, float radius, Color color,
               bool outlined = false) const;
  /// Makes it look this large, and gives it at least a finger's width to be pressed in.
  void set_shape(Vec2 size, float radius);
  /// Whether a finger that has strayed to here would still tap it.
  bool is_within_reach(const Pointer& pointer) const;
};

}  // namespace tumble
