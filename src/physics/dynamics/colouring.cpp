#include "physics/dynamics/colouring.hpp"

#include <bit>

namespace tumble::physics {

void Colouring::reset(const SolverBodies& bodies) {
  dynamic_count_ = bodies.dynamic_count;
  used_.assign(dynamic_count_ + 1, 0);
  lanes_.clear();
  counts_ = {};
}

void Colouring::add(Id a, Id b) {
  if (a - 1 >= dynamic_count_) a = b;
  if (b - 1 >= dynamic_count_) b = a;
  const std::uint32_t barred = a == b ? (1U << first_anchored) - 1 : 0;
  const auto colour = static_cast<Id>(std::countr_one(used_[a] | used_[b] | barred));
  if (!is_overflow(colour)) {
    used_[a] |= 1U << colour;
    used_[b] |= 1U << colour;
  }
  ++counts_[colour];
  lanes_.push_back(colour);
}

std::size_t Colouring::deal() {
  constexpr Id size = batch_size;
  for (std::size_t colour = 0; colour < colours; ++colour) {
    const Id count = counts_[colour];
    starts_[colour + 1] =
        starts_[colour] + (is_overflow(colour) ? count : (count + size - 1) / size);
    // From here on, `counts_` holds the colour's next free lane.
    counts_[colour] = starts_[colour] * size;
  }
  for (Id& lane : lanes_) {
    const Id colour = lane;
    lane = counts_[colour];
    counts_[colour] += is_overflow(colour) ? size : 1;
  }
  return starts_[colours];
}

}  // namespace tumble::physics
