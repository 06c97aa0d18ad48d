#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <tumble/levels/rules.hpp>

// What the level file's reader and writer agree on.
namespace tumble {

inline constexpr int level_format = 2;
/// In characters, and of an author's name too.
inline constexpr int longest_title = 80;
inline constexpr std::size_t largest_level_file = std::size_t{4} << 20U;

inline double initial_value(const FieldType& field) {
  return field.initial.value_or(field.choices.empty() ? field.min : 0);
}

inline double step_of(const FieldType& field) { return field.choices.empty() ? field.step : 1; }
inline double lowest_value(const FieldType& field) { return field.choices.empty() ? field.min : 0; }
inline double highest_value(const FieldType& field) {
  return field.choices.empty() ? field.max : static_cast<double>(field.choices.size() - 1);
}
/// Rounded, so that three steps of 0.1 are the 0.3 of a file.
inline double stepped(const FieldType& field, double from, std::int64_t steps) {
  return std::round((from + static_cast<double>(steps) * step_of(field)) * 1e6) / 1e6;
}

/// An `Error` for a grid, piece, field or move that could not work.
void check_declaration(const Rules& rules);

/// As `read_level`, but of one that is still being made: pieces may overlap or be missing, and the
/// game's own `check` is not made.
Level read_draft(std::string_view bytes, const std::string& file, const Rules& rules);

/// The one of `types` with this name, or null.
template <class Type>
const Type* find_named(const std::vector<Type>& types, std::string_view name) {
  const auto found =
      std::find_if(types.begin(), types.end(), [&](const Type& type) { return type.name == name; });
  return found == types.end() ? nullptr : &*found;
}

}  // namespace tumble
