#include "app/save_sync.hpp"

#include <tumble/core/error.hpp>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace tumble {
namespace {

/// The shortest time between two writes, and between two checks for another window's writes.
constexpr double exchange_seconds = 0.25;

}  // namespace

SaveSync::SaveSync(const std::string& game_id)
    : watch_(platform::Storage::watch([this] {
        begin_exchange();
        end_exchange();
      })),
      file_(platform::Storage{game_id}, watch_ != nullptr),
      outcome_(file_.exchange({})),
      is_exchanging_(true) {
  end_exchange();
  if (!is_in_trouble_) path_ = platform::Storage{game_id}.place_of(save_file_name);
}

void SaveSync::add(SaveChanges changes) {
  for (auto& [key, change] : changes) {
    news_.erase(key);
    add_change(waiting_, key, std::move(change));
  }
}

void SaveSync::update(bool at_once) {
  if (worker_.is_busy()) return;
  end_exchange();
  const double now = platform::seconds_now();
  if (waiting_.empty() ? at_once && is_in_trouble_ : at_once || now >= next_write_) {
    next_write_ = now + exchange_seconds;
    begin_exchange();
  } else if (now >= next_look_ && !path_.empty()) {
    next_look_ = now + exchange_seconds;
    const std::int64_t stamp = platform::stamp_of(path_);
    if (std::exchange(stamp_, stamp) != stamp) begin_exchange();
  }
}

void SaveSync::flush() {
  end_exchange();
  if (!waiting_.empty() || is_in_trouble_) begin_exchange();
  end_exchange();
}

Value SaveSync::take_news() {
  if (news_.empty()) return {};
  const auto news = std::exchange(news_, {});
  return Value::Object(news.begin(), news.end());
}

void SaveSync::begin_exchange() {
  end_exchange();
  is_exchanging_ = true;
  worker_.start([this, changes = std::exchange(waiting_, {})]() mutable {
    outcome_ = file_.exchange(std::move(changes));
  });
}

void SaveSync::end_exchange() {
  if (!std::exchange(is_exchanging_, false)) return;
  worker_.wait();
  for (auto& [key, value] : outcome_.news) {
    if (!waiting_.contains(key)) news_[key] = std::move(value);
  }
  is_in_trouble_ = !outcome_.trouble.empty();
  if (is_in_trouble_ && !std::exchange(has_warned_, true))
    platform::tell_player(formatted("{}; progress is not being saved", outcome_.trouble));
}

}  // namespace tumble
