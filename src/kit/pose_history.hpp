#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble::kit {

/// A stack of the pieces' poses for at least the last minute of ticks, for rewinding. They are
/// packed in one array for each second, so that a tick seldom allocates and never moves the older
/// ones.
class PoseHistory {
 public:
  void push(std::span<const PiecePose> poses);
  /// Removes the latest poses into `poses`. If there are none, it returns false and changes
  /// nothing.
  bool pop(std::vector<PiecePose>& poses);
  bool empty() const { return seconds_.empty(); }

 private:
  struct Second {
    std::vector<std::uint32_t> words;
    /// The index in `words` at which each tick's poses begin.
    std::vector<std::size_t> starts;
  };

  Second& second_with_room();

  std::vector<Second> seconds_;
};

}  // namespace tumble::kit
