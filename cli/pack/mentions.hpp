#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tumble::cli {

/// The strings in a game's code and data, and which files those could name. A name may be whole, or
/// joined from strings and numbers, as in `"levels/" .. n .. ".txt"` or `"lang/%s.csv"`. All paths
/// are from the folder that is packed.
class Mentions {
 public:
  /// Names start from `root`, which is empty or ends in a slash, or from the `assets/` in that.
  explicit Mentions(const std::string& root = {});

  /// Adds the strings of a file, and gives them. Those of a data file may also start from its own
  /// folder.
  std::vector<std::string> read(const std::string& bytes, const std::string& path);
  void add(std::string_view text);

  /// Nothing if the game does not name the file. Otherwise, how many of the path's last parts its
  /// strings leave open: 0 for "a/b.txt", and 1 for `"a/" .. name .. ".txt"`.
  std::optional<int> open_parts(const std::string& path) const;
  bool leads_into(const std::string& folder) const;

 private:
  std::vector<std::string> names_for(const std::string& path) const;
  std::optional<int> open_parts_of_name(std::string_view name) const;

  std::vector<std::string> roots_;
  std::set<std::string, std::less<>> pieces_;
};

}  // namespace tumble::cli
