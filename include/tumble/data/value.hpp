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

/// What JSON can hold: null, a boolean, a number, text, a list, or an object, which keeps its keys
/// in the order they were added. `Value{{"score", 10}, {"won", true}}` is an object.
class Value {
 public:
  using List = std::vector<Value>;
  using Member = std::pair<std::string, Value>;
  using Object = std::vector<Member>;

  Value();
  template <class T>
  Value(T value) requires std::is_arithmetic_v<T> {
    if constexpr (std::is_same_v<T, bool>) {
      data_ = value;
    } else {
      set_number(static_cast<double>(value));
    }
  }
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

  bool is_null() const { return std::holds_alternative<std::monostate>(data_); }
  bool is_boolean() const { return std::holds_alternative<bool>(data_); }
  bool is_number() const { return std::holds_alternative<Number>(data_); }
  bool is_text() const { return std::holds_alternative<std::string>(data_); }
  bool is_list() const { return std::holds_alternative<List>(data_); }
  bool is_object() const { return std::holds_alternative<Object>(data_); }

  /// Each of these gives the fallback, or nothing, if the value is of another type.
  bool boolean(bool fallback = false) const;
  double number(double fallback = 0) const;
  /// Also gives the fallback for a number that is not whole or does not fit.
  int integer(int fallback = 0) const;
  const std::string& text() const;
  const List& list() const;
  const Object& object() const;

  /// Null if there is no such key.
  const Value& operator[](std::string_view key) const;
  /// Adds the key if need be, and makes a null into an object. Adding a key moves the others.
  Value& operator[](std::string_view key);
  /// Appends to a list, and makes a null into one.
  void push(Value item);

  /// Where a parsed value began in its file, counting from 1; otherwise 0.
  int line() const { return line_; }

  bool operator==(const Value& other) const;

 private:
  friend class JsonReader;
  friend Value at_line(Value value, int line);
  friend struct TypedNumber;

  /// A number that was read from JSON, or saved by a script, also knows its type.
  struct Number {
    enum class Type { unknown, integer, real };
    bool operator==(const Number& other) const;

    double real;
    Type type;
    /// Exact, where `real` may be rounded.
    std::int64_t integer;
  };

  void set_number(double number);

  std::variant<std::monostate, bool, Number, std::string, List, Object> data_;
  int line_ = 0;
};

}  // namespace tumble
