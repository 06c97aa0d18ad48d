#pragma once

#include <string>
#include <vector>

#include "cli/files.hpp"

namespace tumble::cli {

/// An entry in one of tumble.json's lists of files: a path from the top, or a glob. A glob with no
/// slash fits at any depth. Letter case does not matter.
struct PathPattern {
  /// Whether it fits the path, or a folder that the path is in.
  bool covers(std::string_view path) const;
  /// Whether it fits the folder itself, or spells out a path in it.
  bool leads_into(std::string_view folder) const;
  /// An `InputError` unless it covers one of `files` or something in `folder`.
  void require_match(const std::string& folder, const Files& files) const;
  /// For messages.
  std::string label() const;

  /// A tidy path, with no slash at its end.
  std::string text;
  /// The file, the line and the list, as in `tumble.json:4: "exclude"`.
  std::string place;
};

bool is_among(std::string_view path, const std::vector<PathPattern>& patterns);

}  // namespace tumble::cli
