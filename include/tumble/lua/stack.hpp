#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

/// The access to the Lua stack on which the templates of api.hpp are built. Games need not call any
/// of this.
namespace tumble::lua::detail {

class Vm;
struct Member;
struct Reference;

/// Returns a new type id on each call.
int next_type_id();

/// Returns the id by which the bindings know the C++ type `T`.
template <class T>
int id_of() {
  static const int id = next_type_id();
  return id;
}

class Function;

/// A script's value on the Lua stack. Reading it as the wrong type is an `Error` that names it.
struct Slot {
  enum class Kind { nil, boolean, number, text, table, function, object, other };
  using Visitor = std::function<void(const Slot&)>;

  /// Returns the value's Lua type.
  Kind kind() const;
  /// Returns whether Lua's `if` would take the value as true.
  bool is_true() const;
  /// Each of these returns the value as that type. `integer` also requires it to be from `low` to
  /// `high`, and `text` also accepts a number.
  bool boolean() const;
  double number() const;
  std::int64_t integer(std::int64_t low, std::int64_t high) const;
  std::string_view text() const;
  Function function() const;
  /// Calls `visit` with each item of a list.
  void each(const Visitor& visit) const;
  /// Calls `visit` with a table's value under a key, or at a position counting from 1. The value
  /// may be nil.
  void with(const char* key, const Visitor& visit) const;
  void with(int place, const Visitor& visit) const;

  // In these functions, `type` is the `id_of` a type that is bound in an `Api`.
  /// Returns whether the value is an object of this type.
  bool is_object(int type) const;
  /// Returns a pointer to the C++ object that the value holds.
  void* object(int type) const;
  /// Returns whether the type is bound as a record. It does not look at the value.
  bool is_record(int type) const;
  /// Sets the fields of `record` that the value gives. An unknown field is an `Error`.
  void fill(int type, void* record) const;
  /// Returns the index of the enum value that the string names.
  int choice(int type) const;

  /// Returns the value's name for error messages, such as `"body.filter"`.
  std::string path() const;
  /// Throws an `Error` that says that the value must be `wanted`, such as "a number".
  [[noreturn]] void refuse(std::string_view wanted) const;

  Vm& vm;
  /// The `lua_State` whose stack holds the value at `index`.
  void* thread;
  int index;
  /// The name of the argument or field. It is null for an item of a list, which has a `place`.
  const char* name;
  /// The table that the value came from, or null.
  const Slot* parent = nullptr;
  int place = 0;
};

/// A C++ object that a script holds.
struct Holding {
  void* pointer = nullptr;
  /// Shared ownership of what the script keeps alive by holding the object.
  std::shared_ptr<void> owner{};
  /// If set, returns whether the object still exists. Once it does not, using it is an `Error`.
  bool (*is_alive)(const void* owner) = nullptr;
  /// Holdings with the same non-null `identity`, `index` and `generation` are the same value to a
  /// script. The two numbers also order such values when they are table keys.
  const void* identity = nullptr;
  std::uint32_t index = 0;
  std::uint32_t generation = 0;
  /// Whether the callbacks and objects that the object's methods take and return are tied to its
  /// lifetime.
  bool keeps_callbacks = false;
  /// Roughly how much memory the object holds outside Lua, for the garbage collector to count.
  int kilobytes = 0;
  /// For a handle, the pointer that it shares with the other handles of its scene or world.
  std::weak_ptr<const void> family{};
};

/// The Lua stack, on which values are pushed for a script.
struct Stack {
  /// Returns an argument of the current call to `of`. `place` counts from 0, and skips `self`.
  Slot argument(const Member& of, int place) const;

  /// Each of these pushes a value of that type.
  void nil() const;
  void boolean(bool value) const;
  void number(double value) const;
  void integer(std::int64_t value) const;
  void text(std::string_view value) const;
  /// Pushes the value that is in `slot`.
  void copy(const Slot& slot) const;
  /// Pushes the item of a list at `place`, counting from 1.
  void item(const Slot& list, int place) const;
  /// Pops the top value.
  void drop() const;
  /// Pushes an empty table, with room for this many list items and named fields.
  void table(int items = 0, int fields = 0) const;
  /// Pops the top value, and stores it in the table beneath it, at a position or under a key.
  void set(int place) const;
  void set(const char* key) const;

  /// Pushes an object of a bound type.
  void object(int type, Holding holding) const;
  /// Pushes a record as a table, and returns true. If the type is not a record, it pushes nothing
  /// and returns false.
  bool record(int type, const void* record) const;
  /// Pushes the name of an enum value.
  void choice(int type, int value) const;

  Vm& vm;
  /// The `lua_State` that owns the stack.
  void* thread;
};

/// A reference to a script's function. An error in the function is thrown as an `Error` with its
/// file, line and traceback.
class Function {
 public:
  /// A function that pushes the arguments of a call, and returns how many it pushed.
  using Pusher = std::function<int(const Stack&)>;

  explicit Function(std::shared_ptr<const Reference> reference)
      : reference_(std::move(reference)) {}
  /// Calls the function. `read` is given the first result, and any others follow it on the stack.
  /// The function may `wait` only if `read` is empty.
  void call(const Pusher& push, const Slot::Visitor& read = {}) const;
  /// Calls the function for work that is no part of play, such as drawing. The function cannot
  /// `wait`, and its random numbers come from a separate generator.
  void call_while_drawing(const Pusher& push) const;

 private:
  std::shared_ptr<const Reference> reference_;
};

/// Returns the name of one of the engine's types as LuaLS spells it. `is_given` is true where a
/// script supplies the value, and false where it receives one.
std::string name_of_type(int type, bool is_given);

}  // namespace tumble::lua::detail
