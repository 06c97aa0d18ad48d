#include "platform/worker.hpp"

namespace tumble::platform {

struct Worker::State {};

Worker::Worker() = default;
Worker::~Worker() = default;

void Worker::start(std::function<void()> task) { task(); }
bool Worker::is_busy() const { return false; }
void Worker::wait() {}

}  // namespace tumble::platform
