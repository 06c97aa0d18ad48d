#include "lua/bind/bind.hpp"
#include "lua/objects.hpp"
#include "nodes/tree.hpp"
#include "ui/widget.hpp"

namespace tumble::lua::detail {
namespace {

using Data = std::shared_ptr<Reference>;

template <class T>
T as(const Node& node) {
  T special;
  static_cast<Node&>(special) = node;
  return special;
}

template <class T>
void push_as(const Stack& stack, const Node& node) {
  stack.object(id_of<T>(), holding_of(as<T>(node)));
}

void push_control(const Stack& stack, const Node& node) {
  switch (Widget::of(node)->role()) {
    case Widget::Role::button: return push_as<Button>(stack, node);
    case Widget::Role::toggle: return push_as<Toggle>(stack, node);
    case Widget::Role::slider: return push_as<Slider>(stack, node);
    case Widget::Role::list: return push_as<List>(stack, node);
    case Widget::Role::text_field: return push_as<TextField>(stack, node);
    case Widget::Role::dialog: return push_as<Dialog>(stack, node);
  }
}

Pushed data_of(const Node& node) {
  return {[node](const Stack& stack) {
    std::any& data = node.data();
    if (const Data* own = std::any_cast<Data>(&data); own && (*own)->vm.get() == &stack.vm)
      return (*own)->push(state_of(stack));
    if (data.has_value()) return stack.nil();
    stack.table();
    node.data() = std::make_shared<Reference>(stack.vm, state_of(stack), -1);
  }};
}

void set_data(Node& node, const Slot& value) {
  node.data() = std::make_shared<Reference>(value.vm, state_of(value), value.index);
}

template <float Vec2::*axis>
void set_along(Node& node, float value) {
  Vec2 at = node.position();
  at.*axis = value;
  node.set_position(at);
}

void set_scale(Node& node, const Slot& scale) {
  scale.kind() == Slot::Kind::number ? node.set_scale(Convert<float>::get(scale))
                                     : node.set_scale(Convert<Vec2>::get(scale));
}

template <Connection (Actor::*listen)(std::string_view, physics::TouchCallback<Actor>) const>
Connection on_contact(Node& node, const Slot& tag, const Slot& callback) {
  const auto [name, function] = touch_arguments<Actor>(tag, callback);
  return (as<Actor>(node).*listen)(name, function);
}

std::optional<Body> body_of(const Node& node) {
  const auto actor = as<Actor>(node);
  return actor.has_body() ? std::optional{actor.body()} : std::nullopt;
}

void bind_kinds(Api& api) {
  api.object<Sprite>("Sprite").extends<Node>().method("set_image(image, region?)",
                                                      &Sprite::set_image, "Keeps its size");
  api.object<Label>("Label").extends<Node>().property("text", &Label::text, &Label::set_text, "");
  api.object<Curve>("Curve", "A smooth line through points that may change each tick")
      .extends<Node>()
      .method("set_points(points)",
              [](Curve& curve, const std::vector<Vec2>& points) { curve.set_points(points); });
  const auto points = [](const Rope& rope) {
    std::vector<Vec2> all;
    for (const std::vector<Vec2>& line : rope.rope().lines())
      all.insert(all.end(), line.begin(), line.end());
    return all;
  };
  api.object<Rope>("Rope", "It weighs nothing, and so holds any load without stretching")
      .extends<Node>()
      .property("length", &Rope::length, &Rope::set_length, "Its rest length")
      .method("reel_to(length, speed)", &Rope::reel_to, "Winds it in or out at this many px/s")
      .property("tension", &Rope::tension, "The force with which it pulled in the last step")
      .method(
          "cut(share?)",
          [](Rope& rope, std::optional<float> share) { rope.cut(share.value_or(0.5F)); },
          "From 0 at `from` to 1 at `to`. It then fades, and is removed")
      .property("is_cut", &Rope::is_cut)
      .method("on_cut(callback: fun(at: Vec2))", &Rope::on_cut, "It was cut, or has snapped")
      .method("points()", points, "Its shape, from end to end")
      .property("rope", &Rope::rope);
}

}  // namespace

void push_node(const Stack& stack, const Node& node) {
  if (!node.alive()) return stack.nil();
  const Look& look = Tree::look(node);
  const bool is_control = look.kind == Kind::group && look.has_extras && Tree::extras(node).widget;
  // The callbacks in a definition belong to the node that it makes, but a dialog goes as it
  // answers.
  const bool is_dialog = is_control && Widget::of(node)->role() == Widget::Role::dialog;
  if (const auto& owner = stack.vm.binding.owner; owner && owner->node == Node{} && !is_dialog)
    owner->node = node;
  switch (look.kind) {
    case Kind::sprite: return push_as<Sprite>(stack, node);
    case Kind::label: return push_as<Label>(stack, node);
    case Kind::camera: return push_as<Camera>(stack, node);
    case Kind::particles: return push_as<Particles>(stack, node);
    case Kind::map: return push_as<TileMap>(stack, node);
    case Kind::curve: return push_as<Curve>(stack, node);
    case Kind::rope: return push_as<Rope>(stack, node);
    default: break;
  }
  is_control ? push_control(stack, node) : push_as<Node>(stack, node);
}

void bind_node(Api& api) {
  api.object<Node>("Node", "Anything in a scene. Using one that has been removed is an error")
      .property("alive", &Node::alive)
      .method("remove()", &Node::remove,
              "With its children, body, actions and callbacks. Safe at any time, and twice")
      .property("position", &Node::position, &Node::set_position, "From its parent")
      .property(
          "x", [](const Node& node) { return node.position().x; }, set_along<&Vec2::x>, "")
      .property(
          "y", [](const Node& node) { return node.position().y; }, set_along<&Vec2::y>, "")
      .method("teleport(position)", &Node::teleport, "Puts it there with no frame in between")
      .property("rotation", &Node::rotation, &Node::set_rotation, "In degrees, counter-clockwise")
      .property("scale: Vec2|number", &Node::scale, set_scale,
                "A negative one mirrors. A body is never scaled")
      .property("velocity", &Node::velocity, &Node::set_velocity, "In px/s, with or without a body")
      .property("spin", &Node::spin, &Node::set_spin, "In degrees/s")
      .property("size", &Node::size, &Node::set_size, "Before scaling")
      .property("anchor", &Node::anchor, &Node::set_anchor,
                "The point of it that is at its position: { 0.5, 0.5 } is the centre")
      .property("color", &Node::color, &Node::set_color, "Its own paint")
      .property("tint", &Node::tint, &Node::set_tint, "Multiplies its paint and its descendants'")
      .property("opacity", &Node::opacity, &Node::set_opacity, "From 0 to 1")
      .property("visible", &Node::visible, &Node::set_visible, "")
      .property("z", &Node::z, &Node::set_z, "Siblings are drawn in rising z, then oldest first")
      .property("tag", &Node::tag, &Node::set_tag, "")
      .property("data", data_of, set_data, "For the game's own use. It starts as an empty table")
      .property("parent", &Node::parent, &Node::set_parent, "")
      .method("children()", &Node::children, "In drawing order")
      .method("dock(dock, margin?)", &Node::dock,
              "Keeps it to an edge of the safe area, or of its parent")
      .method("to_world(point)", &Node::to_world)
      .method("to_local(point)", &Node::to_local)
      .property("bounds", &Node::bounds, "The upright box round it, in the world")
      .method("set_blend(blend)", &Node::set_blend)
      .method("set_shader(shader?)", &Node::set_shader)
      .method("set_layers(layers)", &Node::set_layers,
              "A bit for each. A camera shows only its own layers")
      .method("set_clips(clips)", &Node::set_clips,
              "Shows its descendants only inside its own size")
      .method("set_parallax(factor)", &Node::set_parallax,
              "0 stays with the camera, and 1 is usual")
      .method("run(action)", &Node::run, "Starts an action, beside any that are running")
      .method("stop_actions()", &Node::stop_actions)
      .method("on_tick(callback)", &Node::on_tick)
      .method("on_pointer(callback: fun(pointer: Pointer))", &Node::on_pointer,
              "Hears the presses that begin on it")
      .method("on_remove(callback)", &Node::on_remove)
      .method("own(connection)", &Node::own, "Cancels a timer or callback when this node goes")
      .property("has_body", [](const Node& node) { return as<Actor>(node).has_body(); })
      .property("body: Body", body_of, "Nil if it has none")
      .method(
          "on_touch(tag: string|fun(other: Node, contact: Contact), callback?: fun(other: Node, "
          "contact: Contact))",
          on_contact<&Actor::on_touch>,
          "Its body has begun to touch one with this tag, or with no tag given, any")
      .method("on_separate(tag: string|fun(other: Node), callback?: fun(other: Node))",
              on_contact<&Actor::on_separate>);
  bind_kinds(api);
}

}  // namespace tumble::lua::detail
