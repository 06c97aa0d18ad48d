#pragma once

#include <string>
#include <vector>

#include "cli/files.hpp"

namespace tumble::cli {

/// An entry in one of tumble.json's lists of files: a path from the top of the packed folder, or a
/// glob. A glob with no slash matches at any depth. Letter case does not matter.
struct PathPattern {
  /// Whether the pattern matches the path, or a folder that the path is in.
  bool covers(std::string_view path) const;
  /// Whether the pattern matches the folder itself, or spells out a path inside it.
  bool leads_into(std::string_view folder) const;
  /// Throws an `InputError` unless the pattern covers one of `files` or something in `folder`.
  void require_match(const std::string& folder, const Files& files) const;
  /// Returns the start of a message about this entry, which quotes it and says where it is.
  std::string label() const;

  /// The pattern, as a normalised path with no slash at its end.
  std::string text;
  /// Where the entry is: its file, line and list, as in `tumble.json:4: "exclude"`.
  std::string place;
};

bool is_among(std::string_view path, const std::vector<PathPattern>& patterns);

}  // namespace tumble::cli
