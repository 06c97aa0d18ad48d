#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

namespace tumble::cli {

/// Collects the strings in a game's code and data, and works out which files they could name. A
/// name may be whole, or joined from strings and numbers, as in `"levels/" .. n .. ".txt"` or
/// `"lang/%s.csv"`. All paths are relative to the folder that is packed.
class FileReferences {
 public:
  /// File names are relative to `root`, which is empty or ends in a slash, or to its `assets/`
  /// folder.
  explicit FileReferences(const std::string& root = {});

  /// Adds the strings of a file, and returns them. A data file's strings may also be paths relative
  /// to its own folder.
  std::vector<std::string> read(const std::string& bytes, const std::string& path);
  void add(std::string_view text);

  /// Returns how many of the path's last parts are not spelt out by the game's strings: 0 for
  /// "a/b.txt", and 1 for `"a/" .. name .. ".txt"`. Returns nothing if the game does not name the
  /// file.
  std::optional<int> open_parts(const std::string& path) const;
  /// Whether the game's strings could name something inside this folder.
  bool leads_into(const std::string& folder) const;

 private:
  std::vector<std::string> names_for(const std::string& path) const;
  std::optional<int> open_parts_of_name(std::string_view name) const;

  std::vector<std::string> roots_;
  std::set<std::string, std::less<>> pieces_;
};

}  // namespace tumble::cli
