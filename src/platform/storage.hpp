#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tumble::platform {

/// Persistent storage: named strings that one game keeps between runs, in the platform's usual
/// place. A failure is an `InputError`.
class Storage {
 public:
  explicit Storage(std::string game) : game_(std::move(game)) {}

  /// Returns where `name` is stored, for messages.
  std::string place_of(std::string_view name) const;
  std::optional<std::string> read(std::string_view name) const;
  void write(std::string_view name, std::string_view text) const;
  void remove(std::string_view name) const;
  /// Locks the storage against other processes until the result is destroyed. Write only while
  /// holding the lock.
  std::shared_ptr<void> take_turn() const;
  /// Watches for changes from other browser tabs, which cannot wait for a lock. Until the result is
  /// destroyed, `heard` is called between frames after another tab has written.
  static std::shared_ptr<void> watch(const std::function<void()>& heard);
  /// Writes a file where a player can find it and send it on, and returns a description of that
  /// place.
  std::string leave(std::string_view name, std::string_view text) const;

 private:
  std::string game_;
};

}  // namespace tumble::platform
