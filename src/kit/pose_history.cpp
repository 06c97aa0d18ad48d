#include "kit/pose_history.hpp"

#include <bit>
#include <cstring>

#include <tumble/core/time.hpp>

namespace tumble::kit {
namespace {

constexpr std::ptrdiff_t minute = 60;
constexpr std::size_t words_in_point = sizeof(Vec2) / sizeof(std::uint32_t);

}  // namespace

PoseHistory::Second& PoseHistory::second_with_room() {
  if (!empty() && std::ssize(seconds_.back().starts) < ticks_per_second) return seconds_.back();
  if (std::ssize(seconds_) == 2 * minute)
    seconds_.erase(seconds_.begin(), seconds_.begin() + minute);
  Second& fresh = seconds_.emplace_back();
  fresh.starts.reserve(ticks_per_second);
  return fresh;
}

void PoseHistory::push(std::span<const PiecePose> poses) {
  Second& second = second_with_room();
  std::vector<std::uint32_t>& words = second.words;
  second.starts.push_back(words.size());
  const auto put = [&words](auto... values) {
    (words.push_back(std::bit_cast<std::uint32_t>(values)), ...);
  };
  const auto put_size = [&put](const auto& list) { put(static_cast<std::uint32_t>(list.size())); };
  put_size(poses);
  for (const PiecePose& pose : poses) {
    put(pose.at.x, pose.at.y, pose.rotation, pose.state, pose.amount);
    put_size(pose.lines);
    for (const std::vector<Vec2>& line : pose.lines) {
      put_size(line);
      if (line.empty()) continue;
      const std::size_t first = words.size();
      words.resize(first + line.size() * words_in_point);
      std::memcpy(&words[first], line.data(), line.size() * sizeof(Vec2));
    }
  }
  // The room allows for poses that grow by an eighth.
  if (second.starts.size() == 1) words.reserve(words.size() * ticks_per_second * 9 / 8);
}

bool PoseHistory::pop(std::vector<PiecePose>& poses) {
  if (empty()) return false;
  std::vector<std::uint32_t>& words = seconds_.back().words;
  std::vector<std::size_t>& starts = seconds_.back().starts;
  std::size_t next = starts.back();
  const auto take = [&]<class... T>(T&... values) {
    ((values = std::bit_cast<T>(words[next++])), ...);
  };
  poses.resize(words[next++]);
  for (PiecePose& pose : poses) {
    take(pose.at.x, pose.at.y, pose.rotation, pose.state, pose.amount);
    pose.lines.resize(words[next++]);
    for (std::vector<Vec2>& line : pose.lines) {
      line.resize(words[next++]);
      for (Vec2& point : line) take(point.x, point.y);
    }
  }
  words.resize(starts.back());
  starts.pop_back();
  if (starts.empty()) seconds_.pop_back();
  return true;
}

}  // namespace tumble::kit
