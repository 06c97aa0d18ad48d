#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble::kit {

/// A stack of the pieces' poses for at least the last minute of ticks, for rewinding. They are
/// packed in one array, so that a tick seldom allocates.
class PoseHistory {
 public:
  void push(std::span<const PiecePose> poses);
  /// Removes the latest poses into `poses`. If there are none, it returns false and changes
  /// nothing.
  bool pop(std::vector<PiecePose>& poses);
  bool empty() const { return starts_.empty(); }

 private:
  std::vector<std::uint32_t> words_;
  /// The index in `words_` at which each tick's poses begin.
  std::vector<std::size_t> starts_;
};

}  // namespace tumble::kit
