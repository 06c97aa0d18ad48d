#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace tumble {

/// An index from each tag to the nodes that have it. A tag is kept only while some node has it.
class Tags {
 public:
  /// Maps each node's `TreeEntry::born` to its index, so that the oldest node comes first.
  using Nodes = std::map<std::uint64_t, std::uint32_t>;
  /// A node's reference to its tag. Null means that it has no tag.
  using Tag = std::pair<const std::string, Nodes>*;

  static std::string_view name_of(Tag tag) { return tag ? tag->first : std::string_view{}; }

  /// Changes `tag`, which belongs to the node with this `born` and `index`. An empty name removes
  /// the node's tag.
  void set(Tag& tag, std::string_view name, std::uint64_t born, std::uint32_t index);
  const Nodes& nodes_with(std::string_view name) const;

 private:
  std::map<std::string, Nodes, std::less<>> tags_;
};

}  // namespace tumble
