#include "platform/worker.hpp"

#include <future>

namespace tumble::platform {

struct Worker::State {
  std::future<void> task;
};

Worker::Worker() : state_(std::make_unique<State>()) {}
Worker::~Worker() = default;

void Worker::start(std::function<void()> task) {
  state_->task = std::async(std::launch::async, std::move(task));
}

bool Worker::is_busy() const {
  return state_->task.valid() &&
         state_->task.wait_for(std::chrono::seconds{0}) != std::future_status::ready;
}

void Worker::wait() {
  if (state_->task.valid()) state_->task.get();
}

}  // namespace tumble::platform
