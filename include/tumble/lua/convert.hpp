#pragma once

#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include <tumble/app/scene.hpp>
#include <tumble/data/value.hpp>
#include <tumble/lua/stack.hpp>
#include <tumble/nodes/node.hpp>
#include <tumble/physics/body.hpp>

/// The conversions between C++ values and Lua values. Games need not call any of this.
namespace tumble::lua::detail {

/// Converts one C++ type. In each specialisation, `name` returns the type's name for the Lua
/// reference, `get` reads a script's value or throws an `Error`, and `push` puts a value on the
/// stack. This primary template handles the types that an `Api` has as objects or records.
template <class T>
struct Convert {
  static std::string name(bool is_given) { return name_of_type(id_of<T>(), is_given); }
  static T get(const Slot& slot) {
    if constexpr (std::is_aggregate_v<T>) {
      if (slot.is_record(id_of<T>())) {
        T value{};
        slot.fill(id_of<T>(), &value);
        return value;
      }
    }
    return *static_cast<T*>(slot.object(id_of<T>()));
  }
  static void push(const Stack& stack, const T& value) {
    if (stack.record(id_of<T>(), &value)) return;
    const auto copy = std::make_shared<T>(value);
    stack.object(id_of<T>(), {copy.get(), copy});
  }
};

template <class T>
using ConvertOf = Convert<std::remove_cvref_t<T>>;

/// Pushes a value, and returns how many Lua values that made. A pair is pushed as two.
template <class T>
int push(const Stack& stack, const T& value) {
  if constexpr (requires { value.first, value.second; }) {
    const int first = push(stack, value.first);
    return first + push(stack, value.second);
  } else {
    Convert<std::decay_t<const T>>::push(stack, value);
    return 1;
  }
}

/// Reads a script's value into an existing C++ value.
template <class T>
void read_into(const Slot& slot, T& value);

/// Converts booleans and numbers. A value that does not fit an integer type is an `Error`.
template <class T>
requires std::is_arithmetic_v<T>
struct Convert<T> {
  static constexpr bool is_bool = std::is_same_v<T, bool>;

  static std::string name(bool /*is_given*/) {
    return is_bool ? "boolean" : std::is_integral_v<T> ? "integer" : "number";
  }
  static T get(const Slot& slot) {
    if constexpr (is_bool) {
      return slot.boolean();
    } else if constexpr (std::is_integral_v<T>) {
      constexpr auto high = std::min<std::uint64_t>(std::numeric_limits<T>::max(), INT64_MAX);
      return static_cast<T>(slot.integer(std::numeric_limits<T>::min(), high));
    } else {
      const double number = slot.number();
      const bool overflows = std::abs(number) > std::numeric_limits<T>::max();
      return static_cast<T>(overflows ? number * std::numeric_limits<double>::infinity() : number);
    }
  }
  static void push(const Stack& stack, T value) {
    if constexpr (is_bool) {
      stack.boolean(value);
    } else if constexpr (std::is_integral_v<T>) {
      stack.integer(static_cast<std::int64_t>(value));
    } else {
      stack.number(value);
    }
  }
};

/// Converts an enum to and from the strings that `Api::choice` declared.
template <class T>
requires std::is_enum_v<T>
struct Convert<T> {
  static std::string name(bool is_given) { return name_of_type(id_of<T>(), is_given); }
  static T get(const Slot& slot) { return static_cast<T>(slot.choice(id_of<T>())); }
  static void push(const Stack& stack, T value) {
    stack.choice(id_of<T>(), static_cast<int>(value));
  }
};

/// Converts strings.
template <class T>
requires std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view> ||
    std::is_same_v<T, const char*>
struct Convert<T> {
  static std::string name(bool /*is_given*/) { return "string"; }
  static T get(const Slot& slot) { return T{slot.text()}; }
  static void push(const Stack& stack, std::string_view value) { stack.text(value); }
};

/// Converts points.
template <>
struct Convert<Vec2> {
  static std::string name(bool is_given);
  static Vec2 get(const Slot& slot);
  static void push(const Stack& stack, const Vec2& value);
};

/// Converts colours.
template <>
struct Convert<Color> {
  static std::string name(bool is_given);
  static Color get(const Slot& slot);
  static void push(const Stack& stack, const Color& value);
};

/// Converts JSON values.
template <>
struct Convert<Value> {
  static std::string name(bool is_given);
  static Value get(const Slot& slot);
  static void push(const Stack& stack, const Value& value);
};

/// Converts bodies. A script may pass a node that has a body wherever a body is wanted.
template <>
struct Convert<physics::Body> {
  static std::string name(bool is_given);
  static physics::Body get(const Slot& slot);
  static void push(const Stack& stack, const physics::Body& value);
};

/// Converts joints. A script gets the same value for a joint every time.
template <>
struct Convert<physics::Joint> {
  static std::string name(bool /*is_given*/) { return "Joint"; }
  static physics::Joint get(const Slot& slot);
  static void push(const Stack& stack, const physics::Joint& value);
};

/// Converts collision layers, which are a name or a list of names.
template <>
struct Convert<physics::Layers> {
  static std::string name(bool is_given) { return is_given ? "string|string[]" : "string[]"; }
  static physics::Layers get(const Slot& slot);
  static void push(const Stack& stack, const physics::Layers& value);
};

/// Converts actions. The copy that C++ gets keeps alive the Lua functions that the action calls.
template <>
struct Convert<Action> {
  static std::string name(bool is_given) { return name_of_type(id_of<Action>(), is_given); }
  static Action get(const Slot& slot);
  static void push(const Stack& stack, const Action& action);
};

/// Passes a scene to a script.
template <>
struct Convert<Scene> {
  static std::string name(bool /*is_given*/) { return "Scene"; }
  static void push(const Stack& stack, const Scene& scene);
};

/// Pushes a node as an object of its actual class, such as a sprite. An empty handle becomes nil.
void push_node(const Stack& stack, const Node& node);

/// Converts handles to nodes of any class.
template <std::derived_from<Node> T>
struct Convert<T> {
  static std::string name(bool is_given) { return name_of_type(id_of<T>(), is_given); }
  static T get(const Slot& slot) { return *static_cast<T*>(slot.object(id_of<T>())); }
  static void push(const Stack& stack, const T& node) { push_node(stack, node); }
};

/// Converts optional values. Both nil and `false` mean no value, except that `false` is a value for
/// `bool` and `Value`.
template <class T>
struct Convert<std::optional<T>> {
  static std::string name(bool is_given) { return Convert<T>::name(is_given) + "?"; }
  static std::optional<T> get(const Slot& slot) {
    const bool is_false = !std::is_same_v<T, bool> && !std::is_same_v<T, Value> &&
                          slot.kind() == Slot::Kind::boolean && !slot.boolean();
    if (is_false || slot.kind() == Slot::Kind::nil) return std::nullopt;
    return Convert<T>::get(slot);
  }
  static void push(const Stack& stack, const std::optional<T>& value) {
    value ? Convert<T>::push(stack, *value) : stack.nil();
  }
};

/// Pushes a vector as a Lua list.
template <class T>
void push_list(const Stack& stack, const std::vector<T>& items) {
  stack.table(static_cast<int>(items.size()));
  int place = 0;
  for (const T& item : items) {
    Convert<T>::push(stack, item);
    stack.set(++place);
  }
}

/// Converts a vector to and from a Lua list.
template <class T>
struct Convert<std::vector<T>> {
  static std::string name(bool is_given) { return Convert<T>::name(is_given) + "[]"; }
  static std::vector<T> get(const Slot& slot) {
    std::vector<T> items;
    slot.each([&items](const Slot& item) { items.push_back(Convert<T>::get(item)); });
    return items;
  }
  static void push(const Stack& stack, const std::vector<T>& items) { push_list(stack, items); }
};

/// Converts lists of points. A script may pass a `PointList` in place of a Lua list.
template <>
struct Convert<std::vector<Vec2>> {
  static std::string name(bool is_given);
  static std::vector<Vec2> get(const Slot& slot);
  static void push(const Stack& stack, const std::vector<Vec2>& points);
};

/// Passes an object that the script and the game then share. A null pointer becomes nil.
template <class T>
struct Convert<std::shared_ptr<T>> {
  static std::string name(bool is_given) { return name_of_type(id_of<T>(), is_given); }
  static void push(const Stack& stack, const std::shared_ptr<T>& shared) {
    shared ? stack.object(id_of<T>(), {shared.get(), shared, nullptr, shared.get()}) : stack.nil();
  }
};

/// Returns a function that pushes the arguments. It holds references to them, so it must not
/// outlive them.
template <class... A>
auto pusher_of(const A&... arguments) {
  return [&]([[maybe_unused]] const Stack& stack) {
    int count = 0;
    ((count += push(stack, arguments)), ...);
    return count;
  };
}

/// Calls a script's function, and converts its first result to `R` unless that is `void`.
template <class R, class... A>
R call(const Function& function, const A&... arguments) {
  const auto pusher = pusher_of(arguments...);
  if constexpr (std::is_void_v<R>) {
    function.call(pusher);
  } else {
    std::optional<R> result;
    function.call(pusher, [&result](const Slot& slot) { result.emplace(Convert<R>::get(slot)); });
    return std::move(*result);  // NOLINT(bugprone-unchecked-optional-access)
  }
}

/// Wraps a script's function as a `std::function`.
template <class R, class... A>
struct Convert<std::function<R(A...)>> {
  static std::string name(bool /*is_given*/) {
    std::string text;
    [[maybe_unused]] char letter = 'a';
    ((text +=
      (text.empty() ? "" : ", ") + std::string{letter++} + ": " + ConvertOf<A>::name(false)),
     ...);
    if constexpr (std::is_void_v<R>) {
      return "fun(" + text + ")";
    } else {
      return "fun(" + text + "): " + Convert<R>::name(true);
    }
  }
  static std::function<R(A...)> get(const Slot& slot) {
    return [function = slot.function()](A... arguments) { return call<R>(function, arguments...); };
  }
};

/// Passes a Lua value through unconverted, for a binding that inspects the value itself.
template <>
struct Convert<Slot> {
  static std::string name(bool /*is_given*/) { return "any"; }
  static Slot get(const Slot& slot) { return slot; }
  static void push(const Stack& stack, const Slot& slot) { stack.copy(slot); }
};

/// Reads into an optional. If it already holds a record, that keeps the fields that the script
/// leaves out.
template <class T>
void read_into(const Slot& slot, std::optional<T>& value) {
  const bool is_given = slot.kind() != Slot::Kind::boolean && slot.kind() != Slot::Kind::nil;
  if (value && is_given) return read_into(slot, *value);
  value = Convert<std::optional<T>>::get(slot);
}

/// Reads into a value. A record keeps the fields that the script leaves out.
template <class T>
void read_into(const Slot& slot, T& value) {
  if (std::is_aggregate_v<T> && slot.is_record(id_of<T>())) return slot.fill(id_of<T>(), &value);
  value = Convert<T>::get(slot);
}

}  // namespace tumble::lua::detail
