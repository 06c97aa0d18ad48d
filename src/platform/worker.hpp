#pragma once

#include <functional>
#include <memory>

namespace tumble::platform {

/// Does one task at a time beside the game's thread. The web has no second thread, so there a task
/// is over by the time that `start` returns.
class Worker {
 public:
  Worker();
  /// Waits for the task.
  ~Worker();

  /// Call `wait` between two of these.
  void start(std::function<void()> task);
  bool is_busy() const;
  /// Returns once the task is over, and throws what it threw.
  void wait();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tumble::platform
