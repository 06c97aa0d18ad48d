#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace tumble {

/// A packed array that records the tick at which each block of items last changed, so that loops
/// can skip the blocks that are at rest.
template <class T>
class TrackedArray {
 public:
  static constexpr std::size_t block = 256;

  explicit TrackedArray(const std::uint64_t& clock) : clock_(clock) {}

  const T& operator[](std::size_t index) const { return items_[index]; }
  T& change(std::size_t index) {
    changed_[index / block] = clock_;
    return items_[index];
  }
  void grow() {
    if (items_.size() % block == 0) changed_.push_back(clock_);
    items_.emplace_back();
  }

  std::size_t size() const { return items_.size(); }
  std::size_t blocks() const { return changed_.size(); }
  std::uint64_t changed(std::size_t number) const { return changed_[number]; }
  /// Returns a block's items for writing, without marking the block as changed.
  std::span<T> untracked(std::size_t number) {
    return std::span{items_}.subspan(number * block,
                                     std::min(block, items_.size() - number * block));
  }

  /// Returns whether all items of a block are known to be identical, bit for bit. It is false for a
  /// block that is not full, or that has changed in the present tick.
  bool is_uniform(std::size_t number) const {
    if (changed_[number] == clock_ || (number + 1) * block > items_.size()) return false;
    verdicts_.resize(blocks());
    Verdict& verdict = verdicts_[number];
    const T* first = &items_[number * block];
    if (verdict.after <= changed_[number])  // NOLINTNEXTLINE(*-memory-comparison)
      verdict = {clock_, std::memcmp(first, first + 1, (block - 1) * sizeof(T)) == 0};
    return verdict.is_uniform;
  }

 private:
  struct Verdict {
    std::uint64_t after = 0;
    bool is_uniform = false;
  };

  const std::uint64_t& clock_;
  std::vector<T> items_;
  std::vector<std::uint64_t> changed_;
  mutable std::vector<Verdict> verdicts_;
};

}  // namespace tumble
