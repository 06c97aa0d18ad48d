#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble::kit {

/// The poses of at least the last minute's ticks, end to end, so that keeping one allocates
/// nothing.
class PastPoses {
 public:
  void push(std::span<const PiecePose> poses);
  /// Takes the latest. False, and `poses` is left alone, if there is none.
  bool pop(std::vector<PiecePose>& poses);
  bool empty() const { return starts_.empty(); }

 private:
  std::vector<std::uint32_t> words_;
  /// Where each tick's begin.
  std::vector<std::size_t> starts_;
};

}  // namespace tumble::kit
