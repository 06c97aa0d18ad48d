#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include <tumble/core/geometry.hpp>
#include <tumble/data/value.hpp>

namespace tumble {

/// Reads the fields of an object in a file that another program wrote. Numbers and flags may be
/// spelt as text, a field with no fallback is required, and any mistake is an `InputError` that
/// gives the file and line. It refers to the value and the file's name, and owns neither.
class Fields {
 public:
  Fields(const Value& object, const std::string& file) : object_(&object), file_(&file) {}

  const Value& value() const { return *object_; }
  const std::string& file() const { return *file_; }
  const Value& operator[](std::string_view key) const { return (*object_)[key]; }
  bool has(std::string_view key) const { return !(*this)[key].is_null(); }

  double number(std::string_view key, double low, double high,
                std::optional<double> fallback = {}) const;
  /// Reads a number from `low` to `high`, and drops any fraction.
  int integer(std::string_view key, int low, int high, std::optional<int> fallback = {}) const;
  /// Reads a number from -1e8 to 1e8.
  float real(std::string_view key, float fallback = 0) const;
  Vec2 pair(std::string_view x, std::string_view y, Vec2 fallback = {}) const;
  bool flag(std::string_view key, bool fallback = false) const;
  /// Reads a string. A missing field gives an empty one.
  const std::string& text(std::string_view key) const;
  /// Returns the index of the field's value in `names`, or 0 if the field is missing or empty.
  int choice(std::string_view key, std::initializer_list<std::string_view> names) const;

  /// Returns a nested object. If it is missing, the result has no fields.
  Fields child(std::string_view key) const;
  std::vector<Fields> children(std::string_view key) const;
  /// Wraps another value of the same file, which must be an object. `name` is for the error.
  Fields of(const Value& object, std::string_view name) const;

  /// Returns `file:line`, for messages.
  std::string place() const;
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void refuse(std::string_view key, std::string_view wanted) const;

 private:
  const Value* object_;
  const std::string* file_;
};

/// Whether the bytes, in any encoding, begin like a file that `parse_tree` can read.
bool begins_as_tree(std::string_view bytes);
/// Parses JSON, a plist, Tiled's XML or any form of BMFont into a `Value` tree. See parsers.hpp.
Value parse_tree(std::string_view bytes, const std::string& file);

}  // namespace tumble
