#pragma once

#include "lua/vm.hpp"

namespace tumble::lua::detail {

/// A script's value in the form that a save holds, which converts back exactly. What JSON cannot
/// express becomes a list that starts with null, as no Lua table does; docs/formats.md has the
/// forms.
struct Saved {
  Value value;
};
template <>
struct Convert<Saved> {
  static std::string name(bool /*is_given*/) { return "any"; }
  static Saved get(const Slot& slot);
  static void push(const Stack& stack, const Saved& saved);
};

/// The name that a value is saved under. It must be UTF-8, as JSON can hold nothing else.
struct SaveKey {
  std::string_view text;
};
template <>
struct Convert<SaveKey> {
  static std::string name(bool /*is_given*/) { return "string"; }
  static SaveKey get(const Slot& slot);
};

}  // namespace tumble::lua::detail
