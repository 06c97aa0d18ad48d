#include "lua/bind/bind.hpp"
#include "lua/objects.hpp"
#include "nodes/tree.hpp"

namespace tumble::lua::detail {
namespace {

struct NodeClass {
  const NodeType* type;
  void (*push)(const Stack&, const Node&);
};

/// It is filled once, as the engine's bindings are made.
std::vector<NodeClass>& node_classes() {
  static std::vector<NodeClass> classes;
  return classes;
}

/// Any node may have a body, so only one that is gone is no actor.
Actor actor_of(const Node& node) {
  Actor actor;
  static_cast<Node&>(actor) = node;
  return actor;
}

Pushed data_of(const Node& node) {
  return {[node](const Stack& stack) {
    std::any& data = node.data();
    if (const ScriptValue* own = std::any_cast<ScriptValue>(&data);
        own && (*own)->vm.get() == &stack.vm)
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
  return (actor_of(node).*listen)(name, function);
}

std::optional<Body> body_of(const Node& node) {
  const auto actor = actor_of(node);
  return actor.has_body() ? std::optional{actor.body()} : std::nullopt;
}

void bind_kinds(Api& api) {
  node_class<Sprite>(api, "Sprite")
      .method("set_image(image, region?)", &Sprite::set_image, "Keeps its size");
  node_class<Label>(api, "Label").property("text", &Label::text, &Label::set_text, "");
  node_class<Curve>(api, "Curve", "A smooth line through points that may change each tick")
      .method("set_points(points)",
              [](Curve& curve, const std::vector<Vec2>& points) { curve.set_points(points); });
  const auto points = [](const Rope& rope) {
    std::vector<Vec2> all;
    for (const std::vector<Vec2>& line : rope.rope().lines())
      all.insert(all.end(), line.begin(), line.end());
    return all;
  };
  node_class<Rope>(api, "Rope", "It weighs nothing, and so holds any load without stretching")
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

void add_node_class(const NodeType& type, void (*push)(const Stack&, const Node&)) {
  node_classes().push_back({&type, push});
}

void push_node(const Stack& stack, const Node& node) {
  if (!node.alive()) return stack.nil();
  const NodeType* type = &Tree::type_of(node);
  // The callbacks in a definition belong to the node that it makes, but a dialog goes as it
  // answers.
  if (const auto& owner = stack.vm.binding.owner;
      owner && owner->node == Node{} && type != &Dialog::node_type)
    owner->node = node;
  for (const NodeClass& each : node_classes()) {
    if (each.type == type) return each.push(stack, node);
  }
  stack.object(id_of<Node>(), holding_of(node));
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
      .property("has_body", [](const Node& node) { return actor_of(node).has_body(); })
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
