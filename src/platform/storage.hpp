#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace tumble::platform {

/// Named texts that one game keeps between runs, in the platform's usual place. A failure is an
/// `InputError`.
class Storage {
 public:
  explicit Storage(std::string game) : game_(std::move(game)) {}

  /// Where `name` is kept, for messages.
  std::string place_of(std::string_view name) const;
  std::optional<std::string> read(std::string_view name) const;
  void write(std::string_view name, std::string_view text) const;
  void remove(std::string_view name) const;
  /// Other processes wait for theirs until the result is let go. Write only while holding one.
  std::shared_ptr<void> take_turn() const;
  /// A browser's tabs cannot wait for turns. There, until the result is let go, `heard` is called
  /// between frames after another tab has written.
  static std::shared_ptr<void> watch(const std::function<void()>& heard);
  /// Puts a file where a player can find it and send it on, and says where that is.
  std::string leave(std::string_view name, std::string_view text) const;

 private:
  std::string game_;
};

}  // namespace tumble::platform
