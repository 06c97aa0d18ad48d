#include "nodes/tags.hpp"

#include <utility>

namespace tumble {

void Tags::set(Tag& tag, std::string_view name, std::uint64_t born, std::uint32_t index) {
  if (name == name_of(tag)) return;
  if (auto* old = std::exchange(tag, nullptr)) {
    // Things such as bullets mostly go oldest first, and the oldest needs no search.
    Nodes& nodes = old->second;
    nodes.erase(nodes.begin()->first == born ? nodes.begin() : nodes.find(born));
    if (nodes.empty()) tags_.erase(tags_.find(old->first));
  }
  if (name.empty()) return;
  const auto known = tags_.find(name);
  tag = &*(known != tags_.end() ? known : tags_.try_emplace(std::string{name}).first);
  tag->second.emplace_hint(tag->second.end(), born, index);
}

const Tags::Nodes& Tags::nodes_with(std::string_view name) const {
  static const Nodes none;
  const auto found = tags_.find(name);
  return found == tags_.end() ? none : found->second;
}

}  // namespace tumble
