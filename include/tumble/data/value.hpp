#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace tumble {

/// A JSON value: null, a boolean, a number, text, a list or an object. An object keeps its keys in
/// the order in which they were added. `Value{{"score", 10}, {"won", true}}` is an object.
class Value {
 public:
  using List = std::vector<Value>;
  using Member = std::pair<std::string, Value>;
  using Object = std::vector<Member>;

  /// Makes a null.
  Value();
  /// Makes a boolean or a number. Infinity and NaN are an `Error`.
  template <class T>
  Value(T value) requires std::is_arithmetic_v<T> {
    if constexpr (std::is_same_v<T, bool>) {
      data_ = value;
    } else {
      set_number(static_cast<double>(value));
    }
  }
  /// These make text, a list or an object.
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  Value(List list);
  Value(Object object);
  Value(std::initializer_list<Member> members);
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(Value other) noexcept;
  ~Value();

  /// Each of these returns whether the value is of that type.
  bool is_null() const { return std::holds_alternative<std::monostate>(data_); }
  bool is_boolean() const { return std::holds_alternative<bool>(data_); }
  bool is_number() const { return std::holds_alternative<Number>(data_); }
  bool is_text() const { return std::holds_alternative<std::string>(data_); }
  bool is_list() const { return std::holds_alternative<List>(data_); }
  bool is_object() const { return std::holds_alternative<Object>(data_); }

  /// Returns the boolean or the number, or `fallback` if the value is of another type.
  bool boolean(bool fallback = false) const;
  double number(double fallback = 0) const;
  /// Returns the number as an `int`, or `fallback` if the value is not a whole number that fits
  /// one.
  int integer(int fallback = 0) const;
  /// Returns the text, list or object, or an empty one if the value is of another type.
  const std::string& text() const;
  const List& list() const;
  const Object& object() const;

  /// Returns the value under `key`, or null if this is not an object or has no such key.
  const Value& operator[](std::string_view key) const;
  /// Returns the value under `key`, and adds the key if it is missing, which invalidates references
  /// to the other members. A null first becomes an object. Any other type is an `Error`.
  Value& operator[](std::string_view key);
  /// Appends an item to a list. A null first becomes a list. Any other type is an `Error`.
  void push(Value item);

  /// Returns the line of its file on which a parsed value began, counting from 1. It is 0 for a
  /// value that was not parsed.
  int line() const { return line_; }

  /// Compares contents. Objects are equal only if their keys are also in the same order.
  bool operator==(const Value& other) const;

 private:
  friend class JsonReader;
  friend Value at_line(Value value, int line);
  friend struct TypedNumber;

  /// A number. One that was read from JSON or saved by a script also records whether it is an
  /// integer.
  struct Number {
    enum class Type { unknown, integer, real };
    bool operator==(const Number& other) const;

    double real;
    Type type;
    /// The exact value of an integer, which `real` may hold only rounded.
    std::int64_t integer;
  };

  void set_number(double number);

  std::variant<std::monostate, bool, Number, std::string, List, Object> data_;
  int line_ = 0;
};

}  // namespace tumble
