#include "app/timers.hpp"

#include <vector>

namespace tumble {
namespace {

constexpr std::size_t most_timers = 250'000;
constexpr std::size_t timers_swept_per_tick = 256;

}  // namespace

Connection Timers::after(float seconds, std::function<void()> callback) {
  // The wait is never zero, or a timer that sets itself again would keep the tick from ending.
  return add(std::max<Duration>(to_duration("seconds", seconds), 1), {std::move(callback), 0});
}

Connection Timers::every(float seconds, std::function<void()> callback) {
  const Duration period =
      to_duration("seconds", check::within("seconds", seconds, 0.001F, check::largest));
  return add(period, {std::move(callback), period});
}

Connection Timers::add(Duration wait, Timer timer) {
  if (!timer.callback) return {};
  if (due_.size() == most_timers) sweep();
  check::room("timers and waits in a scene", due_.size(), most_timers);
  sweep_budget_ += 2;
  const auto shared = std::make_shared<Timer>(std::move(timer));
  due_[{now_ + wait, added_++}] = shared;
  return Connection{std::shared_ptr<bool>{shared, &shared->active}};
}

void Timers::drop_cancelled() {
  sweep_budget_ += timers_swept_per_tick;
  if (sweep_budget_ >= due_.size()) sweep();
}

void Timers::sweep() {
  sweep_budget_ = 0;
  // Cancelled timers are destroyed after the loop, because destroying what their callbacks have
  // captured may add timers.
  std::vector<std::shared_ptr<Timer>> cancelled;
  for (auto entry = due_.begin(); entry != due_.end();) {
    if (entry->second->active) {
      ++entry;
    } else {
      cancelled.push_back(std::move(entry->second));
      entry = due_.erase(entry);
    }
  }
}

void Timers::tick() {
  now_ += one_tick;
  while (!due_.empty() && due_.begin()->first.first <= now_) {
    auto entry = due_.extract(due_.begin());
    const std::shared_ptr<Timer> timer = entry.mapped();
    if (!timer->active) continue;
    if (timer->period > 0) {
      entry.key().first += timer->period;
      due_.insert(std::move(entry));
    }
    timer->callback();
  }
}

}  // namespace tumble
