#pragma once

#include <string>
#include <vector>

namespace tumble::cli {

/// Git's rules for which files to ignore. They need neither Git nor a repository.
class GitIgnore {
 public:
  /// The rules that hold inside a project's folder: the user's, the repository's, and those of each
  /// folder from the repository's top down. A repository that ignores the whole project has no say.
  explicit GitIgnore(const std::string& project);

  /// Adds a folder's own `.gitignore`. Paths are absolute, with forward slashes.
  void enter(const std::string& folder);
  /// Judges the last part of the path alone. All that is in an ignored folder is ignored too.
  bool ignores(const std::string& path, bool is_folder) const;

 private:
  struct Rule {
    /// The pattern is for paths from here. It ends in a slash.
    std::string folder;
    std::string pattern;
    bool is_negated;
    bool is_for_folders;
  };

  void read(const std::string& file, const std::string& folder);

  /// The last that fits decides.
  std::vector<Rule> rules_;
};

}  // namespace tumble::cli
