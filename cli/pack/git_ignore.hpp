#pragma once

#include <string>
#include <vector>

namespace tumble::cli {

/// Applies Git's ignore rules to paths. It needs neither Git nor a repository.
class GitIgnore {
 public:
  /// Loads the rules that apply inside a project's folder: the user's, the repository's, and those
  /// of each folder from the repository's top down. If they ignore the whole project, only the
  /// project's own are used.
  explicit GitIgnore(const std::string& project);

  /// Adds a folder's own `.gitignore`. Paths are absolute, with forward slashes.
  void enter(const std::string& folder);
  /// Whether the last part of the path is ignored. The caller must itself treat everything inside
  /// an ignored folder as ignored.
  bool ignores(const std::string& path, bool is_folder) const;

 private:
  struct Rule {
    /// The folder that the pattern is relative to. It ends in a slash.
    std::string folder;
    std::string pattern;
    bool is_negated;
    bool is_for_folders;
  };

  void read(const std::string& file, const std::string& folder);

  /// The rules in the order in which they were read. The last one that matches a path decides.
  std::vector<Rule> rules_;
};

}  // namespace tumble::cli
