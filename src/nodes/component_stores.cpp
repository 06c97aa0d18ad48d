#include "nodes/component_stores.hpp"

#include <atomic>
#include <utility>

namespace tumble {

std::size_t ComponentStores::next_number() {
  static std::atomic<std::size_t> count = 0;
  return count++;
}

void ComponentStores::replace(std::size_t number, std::uint32_t node, Entry component) {
  if (!find_entry(number, node)) {
    if (!component) return;
    if (number >= stores_.size()) stores_.resize(number + 1);
    Store& store = stores_[number];
    if (store.empty()) used_.push_back(number);
    if (node / page_size >= store.size()) store.resize(node / page_size + 1);
    store[node / page_size] = std::make_unique<Page>();
  }
  // The old component is destroyed with the argument, once the store is consistent again.
  find_entry(number, node)->swap(component);
}

void ComponentStores::clear_from(std::size_t place, std::uint32_t node) {
  for (; place < used_.size(); ++place) {
    Entry* entry = find_entry(used_[place], node);
    if (!entry || !*entry) continue;
    // Each call holds one component, so that none is destroyed until all have left their stores.
    const Entry taken = std::exchange(*entry, nullptr);
    return clear_from(place + 1, node);
  }
}

}  // namespace tumble
