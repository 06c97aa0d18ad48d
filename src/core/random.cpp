#include <tumble/core/random.hpp>

#include <bit>

#include <tumble/core/error.hpp>

namespace tumble {
namespace {

constexpr std::uint64_t multiplier = 6364136223846793005U;
// This selects PCG stream 54, whose reference output PCG's authors publish.
constexpr std::uint64_t increment = 54 * 2 + 1;

}  // namespace

Random::Random(std::uint64_t seed) : state_((increment + seed) * multiplier + increment) {}

std::uint32_t Random::bits() {
  const std::uint64_t old = std::exchange(state_, state_ * multiplier + increment);
  const auto mixed = static_cast<std::uint32_t>(((old >> 18U) ^ old) >> 27U);
  return std::rotr(mixed, static_cast<int>(old >> 59U));
}

float Random::range(float low, float high) {
  return low + (high - low) * (static_cast<float>(bits() >> 8U) * 0x1p-24F);
}

int Random::integer(int low, int high) {
  if (low > high) throw Error("there is no whole number from {} to {} to choose", low, high);
  const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low) + 1;
  constexpr std::uint64_t outcomes = std::uint64_t{1} << 32U;
  const std::uint64_t unbiased = outcomes - outcomes % count;
  std::uint64_t drawn = bits();
  while (drawn >= unbiased) drawn = bits();
  return static_cast<int>(low + static_cast<std::int64_t>(drawn % count));
}

bool Random::chance(float probability) { return range(0, 1) < probability; }

}  // namespace tumble
