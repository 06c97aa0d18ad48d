#pragma once

#include <map>
#include <optional>

#include <tumble/core/color.hpp>

#include "formats/fields.hpp"

namespace tumble::tiled {

std::optional<Color> read_color(const Fields& fields, std::string_view key);

/// Reads the custom properties of a map and of everything in it. A map's own files hold only the
/// values that differ from a class's defaults, which are in the `.tiled-project`.
class PropertyReader {
 public:
  /// The project's tree and file name must outlive the reader. A null tree has no classes.
  explicit PropertyReader(const Fields& project);

  /// Adds the properties of `owner` to the object `to`, each with its own type. A colour becomes
  /// text like `#rrggbbaa`.
  void read(const Fields& owner, Value& to);
  /// Adds the defaults of the class `name` that `to` lacks. `use` is the kind of thing that has the
  /// class: `map`, `layer`, `object` or `tile`.
  void add_defaults(const std::string& name, const std::string& use, Value& to);

 private:
  struct Class {
    Fields definition;
    std::map<std::string, Fields> members{};
    std::optional<Value> defaults{};
    bool is_being_read = false;
  };

  Class* find(const std::string& name, const std::string& use);
  const Value& defaults_of(Class& type);
  Class* class_of(const Fields& property);
  /// Converts the field `key` of `holder` to the type that `property` declares.
  Value typed_value(const Fields& property, const Fields& holder, const std::string& key);
  Value untyped_value(const Fields& holder, const std::string& key);
  void read_members(const Fields& given, const Class* type, Value& to);
  /// Copies a class's default value, and counts its size against the limit on what a map inherits.
  Value copy_of(const Value& value, const Class& type);

  /// The project's classes, keyed by name and use.
  std::map<std::pair<std::string, std::string>, Class> classes_;
  std::size_t copied_bytes_ = 0;
  int depth_ = 0;
};

/// Estimates the memory that a value takes, in bytes.
std::size_t bytes_in(const Value& value);

}  // namespace tumble::tiled
