#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace tumble {

/// Which of a scene's nodes have each tag. A tag is kept only while some node has it.
class Tags {
 public:
  /// Nodes' indices by when they were made, and so oldest first.
  using Nodes = std::map<std::uint64_t, std::uint32_t>;
  /// What a node holds. Null means no tag.
  using Tag = std::pair<const std::string, Nodes>*;

  static std::string_view name_of(Tag tag) { return tag ? tag->first : std::string_view{}; }

  /// Changes the `tag` of the node with this birth and index. An empty name takes its tag away.
  void set(Tag& tag, std::string_view name, std::uint64_t born, std::uint32_t index);
  const Nodes& nodes_with(std::string_view name) const;

 private:
  std::map<std::string, Nodes, std::less<>> tags_;
};

}  // namespace tumble
