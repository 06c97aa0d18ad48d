#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// Names match in any letter case of any script, and whether an accent is part of its letter (NFC,
// as people type) or follows it (NFD, as macOS names files). No locale or system takes part.
namespace tumble {

/// The same for all names that match. It is for comparing, and not for showing.
std::string folded(std::string_view name);

/// The one of `known` that matches `name`, or null. Of several, it is the one spelt the same, or
/// else one that differs only in the case of ASCII letters, or else the first in byte order.
const std::string* find_matching(std::string_view name, const std::vector<std::string>& known);

/// Tidy paths, to be found by any that match them.
class PathSet {
 public:
  void add(std::string path);
  /// As `find_matching`.
  const std::string* find(std::string_view path) const;
  /// The names of what is in a folder, which is empty or ends with a slash. So does the name of
  /// each folder in it, which may repeat.
  std::vector<std::string> list(std::string_view folder) const;

 private:
  std::map<std::string, std::vector<std::string>> by_folded_;
};

}  // namespace tumble
