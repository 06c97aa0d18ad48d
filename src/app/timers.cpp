#include "app/timers.hpp"

namespace tumble {

Connection Timers::after(float seconds, std::function<void()> callback) {
  // Never in the tick that is running, or a timer that sets itself again would not let it end.
  return add(std::max<Duration>(to_duration("seconds", seconds), 1), {std::move(callback), 0});
}

Connection Timers::every(float seconds, std::function<void()> callback) {
  const Duration period =
      to_duration("seconds", check::within("seconds", seconds, 0.001F, check::largest));
  return add(period, {std::move(callback), period});
}

Connection Timers::add(Duration wait, Timer timer) {
  if (!timer.callback) return {};
  const auto shared = std::make_shared<Timer>(std::move(timer));
  due_[{now_ + wait, added_++}] = shared;
  return Connection{std::shared_ptr<bool>{shared, &shared->active}};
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
