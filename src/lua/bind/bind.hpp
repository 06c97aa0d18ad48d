#pragma once

#include <tumble/app/game.hpp>

#include "lua/vm.hpp"

// The engine's bindings, one file to a class. The Lua reference takes each meaning from the
// comment of the C++ declaration of the same name. A binding has a doc of its own only where there
// is none, or Lua differs.
namespace tumble::lua::detail {

void bind_game(Api& api);
void bind_scene(Api& api);
void bind_node(Api& api);
void bind_node_defs(Api& api);
void bind_actions(Api& api);
void bind_controls(Api& api);
void bind_effects(Api& api);
void bind_tile_map(Api& api);
void bind_assets(Api& api);
void bind_audio(Api& api);
void bind_world(Api& api);
void bind_body(Api& api);
void bind_body_defs(Api& api);
void bind_joints(Api& api);
void bind_path_finder(Api& api);
void bind_point_list(Api& api);
void bind_maths(Api& api);
void bind_states(Api& api);
void bind_rules(Api& api);
void bind_puzzle(Api& api);
void bind_tests(Api& api);
/// `bind_game` and `bind_scene` call these, each of which adds some methods.
void bind_game_input(Api& api, Type<Game> game);
void bind_host(Api& api, Type<Game> game);
void bind_scene_input(Api& api, Type<Scene> scene);
void bind_scene_sounds(Api& api, Type<Scene> scene);
/// `bind_world` calls these four, each of which adds some methods to the world.
void bind_queries(Api& api, Type<physics::World> world);
void bind_forces(Api& api, Type<physics::World> world);
void bind_character(Api& api, Type<physics::World> world);
void bind_matter(Api& api, Type<physics::World> world);

/// Gives the state's game a `state` table, which its summary then includes.
void share_state(Vm& vm);

using Callback = std::function<void()>;
/// The type in which a node's `data` and a scene's arguments hold a script's value.
using ScriptValue = std::shared_ptr<Reference>;

/// Returns a `shared_ptr` that does not own the object. Use it for what lasts as long as the game.
template <class T>
std::shared_ptr<T> borrowed(T& object) {
  return {std::shared_ptr<void>{}, &object};
}

/// A binding's result that is an object, with its own `Holding` to say how it is owned.
template <class T>
struct Held {
  Holding holding;
};
template <class T>
struct Convert<Held<T>> {
  static std::string name(bool is_given) { return name_of_type(id_of<T>(), is_given); }
  static void push(const Stack& stack, const Held<T>& held) {
    stack.object(id_of<T>(), held.holding);
  }
};

/// Lends a script an object for the length of one call. Using it afterwards is a Lua error.
template <class T>
class Loan {
 public:
  explicit Loan(T& object)
      : held{{&object, is_open_,
              [](const void* open) { return *static_cast<const bool*>(open); }}} {}
  Loan(const Loan&) = delete;
  Loan& operator=(const Loan&) = delete;
  ~Loan() { *is_open_ = false; }

 private:
  std::shared_ptr<bool> is_open_ = std::make_shared<bool>(true);

 public:
  Held<T> held;
};

/// A binding's result that pushes itself onto the Lua stack. The binding's signature gives its
/// type. A property that returns one is assumed to give the script's own table, not a copy.
struct Pushed {
  std::function<void(const Stack&)> push;
};
template <>
struct Convert<Pushed> {
  static std::string name(bool /*is_given*/) { return "any"; }
  static void push(const Stack& stack, const Pushed& pushed) { pushed.push(stack); }
};

template <>
struct Convert<Function> {
  static std::string name(bool /*is_given*/) { return "function"; }
  static Function get(const Slot& slot) { return slot.function(); }
};

/// Returns the raw handle inside a node or a body, which is its first member.
template <class Owner, class T>
const tumble::detail::Handle<Owner>& insides_of(const T& handle) {
  static_assert(std::is_standard_layout_v<T> && sizeof(T) == sizeof(tumble::detail::Handle<Owner>));
  return reinterpret_cast<const tumble::detail::Handle<Owner>&>(handle);
}

/// Returns a number that grows with each node that its scene makes.
std::uint64_t birth_of(const Node& node);

/// Returns the `Holding` for a node, body or joint. A script gets the same Lua value for it every
/// time.
template <class T>
Holding holding_of(const T& handle) {
  constexpr bool is_node = std::is_base_of_v<Node, T>;
  const auto copy = std::make_shared<T>(handle);
  const auto& [link, index, generation] =
      insides_of<std::conditional_t<is_node, Tree, physics::WorldState>>(*copy);
  Holding holding{copy.get(), copy,       nullptr, static_cast<const void*>(link.get()),
                  index,      generation, false,   0,
                  link};
  if constexpr (is_node) {
    // A node's index may depend on when a snapshot was collected, and must not order table keys.
    const std::uint64_t birth = birth_of(handle);
    holding.index = static_cast<std::uint32_t>(birth >> 31U);
    holding.generation = static_cast<std::uint32_t>(birth * 2 + 1);
  }
  return holding;
}

/// Returns a script's value as the contents of a `data` slot.
std::any data_from(const Slot& value);
/// Returns the script's value in a `data` slot. An empty slot is given a new table.
Pushed data_in(std::function<std::any&()> slot);
/// Reads a scale, which is one number or a point.
Vec2 scale_from(const Slot& slot);

/// Returns the table that a scene was given, or an empty one.
Pushed arguments_of(const Scene& scene);

/// Returns the `Holding` for an object that belongs to this scene, and is gone when the scene is.
Holding part_of(Scene& scene, void* part);

template <>
struct Convert<physics::Anchor> {
  static std::string name(bool /*is_given*/) { return "Point|Node|Body|[Node|Body, Point]"; }
  static physics::Anchor get(const Slot& slot);
};

template <>
struct Convert<physics::AnyShape> {
  static std::string name(bool /*is_given*/) { return "Part"; }
  static physics::AnyShape get(const Slot& slot) { return Convert<physics::Part>::get(slot).shape; }
};

/// Converts liquids. A script may pass a liquid's node wherever a liquid is wanted.
template <>
struct Convert<physics::Liquid> {
  static std::string name(bool is_given) { return is_given ? "WorldLiquid|Liquid" : "WorldLiquid"; }
  static physics::Liquid get(const Slot& slot);
  static void push(const Stack& stack, const physics::Liquid& value);
};

template <>
struct Convert<Binding> {
  static std::string name(bool /*is_given*/) { return "Key|OtherBinding"; }
  static Binding get(const Slot& slot);
  static void push(const Stack& stack, Binding binding) { stack.text(binding.name()); }
};

template <>
struct Convert<SpriteShape> {
  static std::string name(bool /*is_given*/) { return "string"; }
  static SpriteShape get(const Slot& slot) { return std::string{slot.text()}; }
};

/// Adds the fields of `TUMBLE_FILL_FIELDS`.
template <class Def>
Type<Def> add_fill_fields(Type<Def> type) {
  return type.option("image", &Def::image)
      .option("tiled", &Def::tiled)
      .option("edge_width", &Def::edge_width)
      .option("edge_color", &Def::edge_color)
      .option("edge_image", &Def::edge_image)
      .option("edge_angle", &Def::edge_angle);
}

/// Adds a field to a record, which `set` reads from a script in its own way. Without `set`, the
/// field is only declared, and other code must read it from the table.
void add_option(BoundType& bound, std::string_view signature, std::string_view doc,
                Thunk<void(void* record, const Slot&)> set = {});
/// Adds those fields of `BodyDef` that the record lacks. `body` returns the record's `BodyDef`, or
/// null if it has none.
void add_body_fields(const Api& api, BoundType& bound, BodyDef* (*body)(void* record));

/// Adds the `body` field, and lets a script write a body's fields beside it too. Call it last.
template <class Def>
void add_body(const Api& api, Type<Def> type) {
  type.option("body", &Def::body,
              "The body: its kind, such as `\"dynamic\"`, or a table. The fields of "
              "[BodyDef](#bodydef) may also be written directly beside it");
  add_body_fields(api, type.bound(), [](void* def) -> BodyDef* {
    auto& body = static_cast<Def*>(def)->body;
    if constexpr (requires { body.has_value(); }) {
      return body ? &*body : nullptr;
    } else {
      return &body;
    }
  });
}

/// A function that returns the addresses of a definition's shared fields, in the order of
/// `NodeDef`.
using NodeFieldAddresses = std::array<void*, 15> (*)(void* def);
/// Adds the fields of `NodeDef` to the definition of a node.
void add_node_fields(BoundType& bound, NodeFieldAddresses addresses);

/// Binds a definition struct, with whichever of the common fields it has.
template <class Def>
Type<Def> definition(Api& api, std::string_view name, std::string_view doc = {}) {
  Type<Def> type = api.record<Def>(name, doc);
  if constexpr (requires { &Def::opacity; }) {
    add_node_fields(type.bound(), [](void* record) {
      Def& def = *static_cast<Def*>(record);
      return std::array<void*, 15>{&def.at,      &def.dock,   &def.margin, &def.rotation,
                                   &def.scale,   &def.anchor, &def.tint,   &def.opacity,
                                   &def.visible, &def.tag,    &def.z,      &def.velocity,
                                   &def.spin,    &def.data,   &def.parent};
    });
  } else {
    if constexpr (requires { &Def::at; }) type.option("at", &Def::at);
    if constexpr (requires { &Def::rotation; }) type.option("rotation", &Def::rotation);
    if constexpr (requires { &Def::velocity; })
      type.option("velocity", &Def::velocity).option("spin", &Def::spin);
    if constexpr (requires { &Def::tag; }) type.option("tag", &Def::tag);
    if constexpr (requires { &Def::data; }) {
      add_option(
          type.bound(), "data: any", "Any value of the game's own, which `body.data` then gives",
          [](void* def, const Slot& slot) { static_cast<Def*>(def)->data = data_from(slot); });
    }
    if constexpr (requires { &Def::z; }) type.option("z", &Def::z);
  }
  if constexpr (requires { &Def::color; }) type.option("color", &Def::color);
  if constexpr (requires { &Def::ink; }) type.option("ink", &Def::ink);
  if constexpr (requires { &Def::outline; }) type.option("outline", &Def::outline);
  return type;
}

/// Registers the function that pushes a node of this type to a script. `node_class` calls it.
void add_node_class(const NodeType& type, void (*push)(const Stack&, const Node&));

/// Declares a class of node, so that scripts get each node of that type with its methods.
template <class Handle, class Base = Node>
Type<Handle> node_class(Api& api, std::string_view name, std::string_view doc = {}) {
  add_node_class(Handle::node_type, [](const Stack& stack, const Node& node) {
    stack.object(id_of<Handle>(), holding_of(node.as<Handle>().value()));
  });
  return api.object<Handle>(name, doc).template extends<Base>();
}

/// Lets a small record be written as a list of its fields.
template <class T>
Type<T> positional(Type<T> type) {
  type.bound().is_positional = true;
  return type;
}

/// Calls `on_touch` or its like with a script's arguments, which are a tag and a function, or just
/// the function.
template <class Other, class Event>
Connection listen(const Other& self,
                  Connection (Other::*method)(std::string_view,
                                              physics::TouchCallback<Other, Event>) const,
                  const Slot& tag, const Slot& callback) {
  const bool has_tag = tag.kind() != Slot::Kind::function;
  const std::string name{has_tag ? tag.text() : ""};
  return (self.*method)(
      name, Convert<std::function<void(Other, const Event&)>>::get(has_tag ? callback : tag));
}

}  // namespace tumble::lua::detail
