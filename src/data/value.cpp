#include <tumble/data/value.hpp>

#include <cmath>
#include <limits>

#include <tumble/core/error.hpp>

namespace tumble {
namespace {

template <class T, class Variant>
const T& held_or_empty(const Variant& data) {
  static const T empty;
  const T* held = std::get_if<T>(&data);
  return held ? *held : empty;
}

}  // namespace

Value::Value() = default;
Value::Value(const char* text) : data_(std::string{text}) {}
Value::Value(std::string_view text) : data_(std::string{text}) {}
Value::Value(std::string text) : data_(std::move(text)) {}
Value::Value(List list) : data_(std::move(list)) {}
Value::Value(Object object) : data_(std::move(object)) {}
Value::Value(std::initializer_list<Member> members) : data_(Object{members}) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value::~Value() = default;

// The argument is taken by value, so that a value can be assigned one of its own parts.
Value& Value::operator=(Value other) noexcept {
  data_.swap(other.data_);
  line_ = other.line_;
  return *this;
}

void Value::set_number(double number) {
  if (!std::isfinite(number)) throw Error("a value must be a finite number, not {}", number);
  data_ = Number{number, Number::Type::unknown, 0};
}

bool Value::boolean(bool fallback) const { return is_boolean() ? std::get<bool>(data_) : fallback; }

double Value::number(double fallback) const {
  return is_number() ? std::get<Number>(data_).real : fallback;
}

int Value::integer(int fallback) const {
  const double value = number(fallback);
  const bool fits = value >= std::numeric_limits<int>::min() &&
                    value <= std::numeric_limits<int>::max() && value == std::floor(value);
  return fits ? static_cast<int>(value) : fallback;
}

const std::string& Value::text() const { return held_or_empty<std::string>(data_); }
const Value::List& Value::list() const { return held_or_empty<List>(data_); }
const Value::Object& Value::object() const { return held_or_empty<Object>(data_); }

const Value& Value::operator[](std::string_view key) const {
  static const Value null;
  for (const auto& [name, value] : object()) {
    if (name == key) return value;
  }
  return null;
}

Value& Value::operator[](std::string_view key) {
  if (is_null()) data_ = Object{};
  if (!is_object()) throw Error("cannot set \"{}\" in a value that is not an object", key);
  auto& members = std::get<Object>(data_);
  for (auto& [name, value] : members) {
    if (name == key) return value;
  }
  return members.emplace_back(key, Value{}).second;
}

void Value::push(Value item) {
  if (is_null()) data_ = List{};
  if (!is_list()) throw Error("cannot push onto a value that is not a list");
  std::get<List>(data_).push_back(std::move(item));
}

bool Value::Number::operator==(const Number& other) const {
  const bool are_integers = type == Type::integer && other.type == Type::integer;
  return are_integers ? integer == other.integer : real == other.real;
}

bool Value::operator==(const Value& other) const { return data_ == other.data_; }

}  // namespace tumble
