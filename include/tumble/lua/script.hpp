#pragma once

#include <tumble/app/game.hpp>
#include <tumble/lua/api.hpp>

namespace tumble::lua {

/// Runs Lua scripts inside a C++ game, which they see as the global `game`. Scripts are among the
/// game's assets, and are trusted code. A mistake in a script is an `Error` that gives its file and
/// line.
///
/// Construct the `Script` after the game. Calling a script's callback after the `Script` has been
/// destroyed is an `Error`.
class Script {
 public:
  explicit Script(Game& game);
  Script(const Script&) = delete;
  Script& operator=(const Script&) = delete;
  ~Script();

  /// Returns the `Api` on which to bind the game's own functions and types. Bind all of a type's
  /// members before a script first uses the type.
  Api& api();
  /// Runs the script with this asset name.
  void run(const std::string& file);
  /// Runs Lua source code. `name` stands for the file name in error messages.
  void run_text(std::string_view source, const std::string& name = "script");

  /// Calls a global Lua function, and returns its result. It is an `Error` if there is no such
  /// function. The function may `wait` only if `Result` is `void`.
  template <class Result = void, class... Arguments>
  Result call(const std::string& function, const Arguments&... arguments) {
    return detail::call<Result>(global(function), arguments...);
  }

 private:
  detail::Function global(const std::string& name);

  std::shared_ptr<detail::Vm> vm_;
};

}  // namespace tumble::lua
