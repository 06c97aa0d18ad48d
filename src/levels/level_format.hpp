#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <tumble/levels/rules.hpp>

// Limits and field arithmetic that are shared by the code that reads, writes and edits levels.
namespace tumble {

inline constexpr int level_format = 2;
/// The most characters in a level's title, or in its author's name.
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
/// Returns a field's value `steps` steps on from `from`. It is rounded to six decimal places, so
/// that three steps of 0.1 equal the 0.3 in a file.
inline double stepped(const FieldType& field, double from, std::int64_t steps) {
  return std::round((from + static_cast<double>(steps) * step_of(field)) * 1e6) / 1e6;
}

/// Throws an `Error` if the rules declare a grid, piece, field or move that could not work.
void check_declaration(const Rules& rules);

/// Like `read_level`, but for an unfinished level: pieces may overlap or be missing, and the game's
/// own `check` is not called.
Level read_draft(std::string_view bytes, const std::string& file, const Rules& rules);

/// Returns the element of `types` with this name, or null.
template <class Type>
const Type* find_named(const std::vector<Type>& types, std::string_view name) {
  const auto found =
      std::find_if(types.begin(), types.end(), [&](const Type& type) { return type.name == name; });
  return found == types.end() ? nullptr : &*found;
}

}  // namespace tumble
