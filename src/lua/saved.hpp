#pragma once

#include "lua/vm.hpp"

namespace tumble::lua::detail {

/// A script's value as a save holds it, which gives it back exactly. What JSON has no form for is a
/// list that starts with null, as no table does; docs/formats.md has the forms.
struct Saved {
  Value value;
};
template <>
struct Convert<Saved> {
  static std::string name(bool /*is_given*/) { return "any"; }
  static Saved get(const Slot& slot);
  static void push(const Stack& stack, const Saved& saved);
};

/// The name that a value is saved under. JSON can keep only one that is UTF-8.
struct SaveKey {
  std::string_view text;
};
template <>
struct Convert<SaveKey> {
  static std::string name(bool /*is_given*/) { return "string"; }
  static SaveKey get(const Slot& slot);
};

}  // namespace tumble::lua::detail
