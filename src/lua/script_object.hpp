#pragma once

#include "lua/vm.hpp"

namespace tumble::lua::detail {

/// A script's table that has methods, such as an attempt or a view.
class ScriptObject {
 public:
  explicit ScriptObject(const Slot& table);

  /// Calls a method as `Function::call` would. A missing method does nothing and returns nil.
  void call(const char* method, const Function::Pusher& push, const Slot::Visitor& read = {}) const;

  /// Returns whether a field is true. Like a method, the field may come from a metatable.
  bool is_set(const char* field) const;

  template <class Result, class... Arguments>
  Result ask(const char* method, const Arguments&... arguments) const {
    Result result{};
    call(method, pusher_of(arguments...), [&result, method](Slot slot) {
      slot.name = method;
      if (slot.kind() != Slot::Kind::nil) result = Convert<Result>::get(slot);
    });
    return result;
  }

 private:
  std::shared_ptr<const Reference> table_;
};

}  // namespace tumble::lua::detail
