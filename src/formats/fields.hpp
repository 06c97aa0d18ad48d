#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include <tumble/core/geometry.hpp>
#include <tumble/data/value.hpp>

namespace tumble {

/// An object in a file that another program wrote. Numbers and flags may be spelt as text, a field
/// with no fallback must be there, and any mistake is an `InputError` that gives the file and line.
/// It refers to the value and the file's name, and owns neither.
class Fields {
 public:
  Fields(const Value& object, const std::string& file) : object_(&object), file_(&file) {}

  const Value& value() const { return *object_; }
  const std::string& file() const { return *file_; }
  const Value& operator[](std::string_view key) const { return (*object_)[key]; }
  bool has(std::string_view key) const { return !(*this)[key].is_null(); }

  double number(std::string_view key, double low, double high,
                std::optional<double> fallback = {}) const;
  /// Drops any fraction.
  int integer(std::string_view key, int low, int high, std::optional<int> fallback = {}) const;
  /// Up to a hundred million either way.
  float real(std::string_view key, float fallback = 0) const;
  Vec2 pair(std::string_view x, std::string_view y, Vec2 fallback = {}) const;
  bool flag(std::string_view key, bool fallback = false) const;
  /// Empty if it is missing.
  const std::string& text(std::string_view key) const;
  /// Which of `names` it is; the first if it is missing or empty.
  int choice(std::string_view key, std::initializer_list<std::string_view> names) const;

  /// One that is missing has no fields.
  Fields child(std::string_view key) const;
  std::vector<Fields> children(std::string_view key) const;
  /// Another value of the same file, which must be an object.
  Fields of(const Value& object, std::string_view name) const;

  /// `file:line`.
  std::string place() const;
  [[noreturn]] void fail(std::string_view cause) const;
  [[noreturn]] void refuse(std::string_view key, std::string_view wanted) const;

 private:
  const Value* object_;
  const std::string* file_;
};

/// Whether it begins as something that `parse_tree` reads does, in any encoding.
bool begins_as_tree(std::string_view bytes);
/// Reads JSON, a plist, Tiled's XML or any form of BMFont as one kind of tree. See dialects.hpp.
Value parse_tree(std::string_view bytes, const std::string& file);

}  // namespace tumble
