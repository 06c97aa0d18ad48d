#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

/// What the templates of api.hpp stand on. Games need not call any of this.
namespace tumble::lua::detail {

class Vm;
struct Member;
struct Reference;

int next_type_id();
template <class T>
int id_of() {
  static const int id = next_type_id();
  return id;
}

class Function;

/// A value that a script gave. Asking for what it is not is an `Error` that names it.
struct Slot {
  enum class Kind { nil, boolean, number, text, table, function, object, other };
  using Visitor = std::function<void(const Slot&)>;

  Kind kind() const;
  /// As `if` would find it.
  bool is_true() const;
  bool boolean() const;
  double number() const;
  std::int64_t integer(std::int64_t low, std::int64_t high) const;
  std::string_view text() const;
  Function function() const;
  /// Visits each item of a list.
  void each(const Visitor& visit) const;
  /// Visits a table's value, which may be nil.
  void with(const char* key, const Visitor& visit) const;
  void with(int place, const Visitor& visit) const;

  // For types that an `Api` has, by `id_of`.
  bool is_object(int type) const;
  void* object(int type) const;
  bool is_record(int type) const;
  void fill(int type, void* record) const;
  int choice(int type) const;

  /// As `"body.filter"`.
  std::string path() const;
  [[noreturn]] void refuse(std::string_view wanted) const;

  Vm& vm;
  void* thread;
  int index;
  /// Null for an item of a list, which has a `place`.
  const char* name;
  const Slot* parent = nullptr;
  int place = 0;
};

/// Something that a script holds. Once `is_alive` says no, using it is an `Error`.
struct Holding {
  void* pointer = nullptr;
  std::shared_ptr<void> owner{};
  bool (*is_alive)(const void* owner) = nullptr;
  /// Holdings with the same one, unless it is empty, are the same value to a script. It is an
  /// address, and then two numbers that order such values as keys.
  const void* identity = nullptr;
  std::uint32_t index = 0;
  std::uint32_t generation = 0;
  /// Whether the callbacks and objects that its methods take and give are tied to its life.
  bool keeps_callbacks = false;
  /// Roughly what it holds outside the script's memory, which the collector should count.
  int kilobytes = 0;
  /// Of a handle: what it shares with the others of its scene or world.
  std::weak_ptr<const void> family{};
};

/// Where values are left for a script.
struct Stack {
  Slot argument(const Member& of, int place) const;

  void nil() const;
  void boolean(bool value) const;
  void number(double value) const;
  void integer(std::int64_t value) const;
  void text(std::string_view value) const;
  void copy(const Slot& slot) const;
  void item(const Slot& list, int place) const;
  void drop() const;
  /// An empty one. The next two move the last value into the table beneath it.
  void table(int items = 0, int fields = 0) const;
  void set(int place) const;
  void set(const char* key) const;

  void object(int type, Holding holding) const;
  /// False, and nothing is left, if the type is no record.
  bool record(int type, const void* record) const;
  void choice(int type, int value) const;

  Vm& vm;
  void* thread;
};

/// A script's function. An error in it is thrown as an `Error` with its file, line and traceback.
class Function {
 public:
  /// Returns how many arguments it left.
  using Pusher = std::function<int(const Stack&)>;

  explicit Function(std::shared_ptr<const Reference> reference)
      : reference_(std::move(reference)) {}
  /// `read` is given the first result; the others follow its `index`. Without it, the function may
  /// `wait`.
  void call(const Pusher& push, const Slot::Visitor& read = {}) const;
  /// For what is no part of play, such as drawing: it cannot `wait`, and has chance of its own.
  void call_while_drawing(const Pusher& push) const;

 private:
  std::shared_ptr<const Reference> reference_;
};

/// As LuaLS spells one of the engine's types, where a script gives it or gets it.
std::string name_of_type(int type, bool is_given);

}  // namespace tumble::lua::detail
