#pragma once

#include <memory>
#include <utility>

namespace tumble {

/// A handle with which to cancel a callback, timer, job or action. Destroying the handle cancels
/// nothing, so it can be ignored.
class Connection {
 public:
  /// Makes a connection to nothing, which is never active.
  Connection() = default;
  /// Makes a connection that reads and clears the given flag.
  explicit Connection(std::weak_ptr<bool> active) : active_(std::move(active)) {}

  /// Stops the callback, timer, job or action. It is safe to call at any time: twice, inside the
  /// callback, or after the callback's owner has been destroyed.
  void cancel() const {
    if (const auto flag = active_.lock()) *flag = false;
  }
  /// Returns true until the connection is cancelled, or what it refers to has ended.
  bool active() const {
    const auto flag = active_.lock();
    return flag && *flag;
  }

 private:
  std::weak_ptr<bool> active_;
};

}  // namespace tumble
