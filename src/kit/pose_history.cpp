#include "kit/pose_history.hpp"

#include <bit>

#include <tumble/core/time.hpp>

namespace tumble::kit {

void PoseHistory::push(std::span<const PiecePose> poses) {
  constexpr std::ptrdiff_t minute = std::ptrdiff_t{60} * ticks_per_second;
  if (std::ssize(starts_) == 2 * minute) {
    const std::size_t dropped = starts_[minute];
    words_.erase(words_.begin(), words_.begin() + static_cast<std::ptrdiff_t>(dropped));
    starts_.erase(starts_.begin(), starts_.begin() + minute);
    for (std::size_t& start : starts_) start -= dropped;
  }
  starts_.push_back(words_.size());
  const auto put = [this](auto... values) {
    (words_.push_back(std::bit_cast<std::uint32_t>(values)), ...);
  };
  const auto put_size = [&put](const auto& list) { put(static_cast<std::uint32_t>(list.size())); };
  put_size(poses);
  for (const PiecePose& pose : poses) {
    put(pose.at.x, pose.at.y, pose.rotation, pose.state, pose.amount);
    put_size(pose.lines);
    for (const std::vector<Vec2>& line : pose.lines) {
      put_size(line);
      for (const Vec2 point : line) put(point.x, point.y);
    }
  }
}

bool PoseHistory::pop(std::vector<PiecePose>& poses) {
  if (starts_.empty()) return false;
  std::size_t next = starts_.back();
  const auto take = [&]<class... T>(T&... values) {
    ((values = std::bit_cast<T>(words_[next++])), ...);
  };
  poses.resize(words_[next++]);
  for (PiecePose& pose : poses) {
    take(pose.at.x, pose.at.y, pose.rotation, pose.state, pose.amount);
    pose.lines.resize(words_[next++]);
    for (std::vector<Vec2>& line : pose.lines) {
      line.resize(words_[next++]);
      for (Vec2& point : line) take(point.x, point.y);
    }
  }
  words_.resize(starts_.back());
  starts_.pop_back();
  return true;
}

}  // namespace tumble::kit
