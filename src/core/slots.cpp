#include "core/slots.hpp"

namespace tumble {
namespace {

constexpr std::size_t remembered_removals = 1024;

}  // namespace

std::uint32_t Slots::allocate() {
  if (free_.empty()) {
    generations_.push_back(1);
    return size() - 1;
  }
  const std::uint32_t index = free_.back();
  free_.pop_back();
  ++generations_[index];
  return index;
}

void Slots::release(std::uint32_t index, const char* kind, std::string_view name,
                    std::int64_t tick) {
  if (removals_.size() < remembered_removals) removals_.emplace_back();
  Removal& removal = removals_[removal_count_++ % remembered_removals];
  removal.index = index;
  removal.generation = generations_[index]++;
  removal.kind = kind;
  removal.name = name;
  removal.tick = tick;
  free_.push_back(index);
}

void Slots::refuse(std::uint32_t index, std::uint32_t generation, const char* noun) const {
  for (const Removal& removal : removals_) {
    if (removal.index != index || removal.generation != generation) continue;
    const std::string name = removal.name.empty() ? "" : formatted(" (\"{}\")", removal.name);
    throw Error("this {}{} was removed on tick {}", removal.kind, name, removal.tick);
  }
  throw Error("this {} was removed", noun);
}

}  // namespace tumble
