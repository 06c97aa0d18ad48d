#pragma once

#include <functional>
#include <memory>

namespace tumble::platform {

/// Runs one task at a time on a background thread. The web has no second thread, so there a task is
/// over by the time that `start` returns.
class Worker {
 public:
  Worker();
  /// Waits for the task.
  ~Worker();

  /// Starts a task. Call `wait` before starting another.
  void start(std::function<void()> task);
  bool is_busy() const;
  /// Waits for the task to finish, and rethrows any exception that it threw.
  void wait();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tumble::platform
