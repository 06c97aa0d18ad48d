#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tumble/data/value.hpp>

namespace tumble {

/// A parsed JSON file, read with errors that give the file, line and field.
class Document {
 public:
  /// Parses the file. `kind` says what it should be, such as "a level", for errors. Its `format`
  /// field must be from 1 to `newest`.
  Document(std::string_view bytes, std::string file, std::string_view kind, int newest);

  const Value& root() const { return root_; }
  [[noreturn]] void fail(const Value& where, std::string_view cause) const;

  /// Returns the member `key` of `object`, in any letter case. A missing member is an `InputError`.
  const Value& required(const Value& object, std::string_view key) const;
  /// Returns a copy of `object` in which each key that matches one of `known` in another letter
  /// case is respelt as in `known`. It warns of unknown keys.
  Value with_known_keys(const Value& object, const std::vector<std::string>& known) const;
  /// Warns of each member of `object` that is not among `known`.
  void warn_of_unknown(const Value& object, const std::vector<std::string>& known) const;

  double number(const Value& value, std::string_view field, double low, double high) const;
  int integer(const Value& value, std::string_view field, int low, int high) const;
  bool boolean(const Value& value, std::string_view field) const;
  const std::string& text(const Value& value, std::string_view field) const;
  const Value::List& list(const Value& value, std::string_view field) const;
  const Value& object(const Value& value, std::string_view field) const;

 private:
  void expect(bool holds, const Value& value, std::string_view field, std::string_view what) const;

  std::string file_;
  Value root_;
};

}  // namespace tumble
