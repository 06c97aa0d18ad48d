#include "core/names.hpp"

#include <algorithm>
#include <vector>

namespace tumble {
namespace {

/// Removes the digits at the start of `text`, and returns them without leading zeros.
std::string_view take_number(std::string_view& text) {
  std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  while (digits.starts_with('0')) digits.remove_prefix(1);
  return digits;
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower{text};
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

bool naturally_before(std::string_view a, std::string_view b) {
  const bool tie = a < b;
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) && is_digit(b[0])) {
      const std::string_view x = take_number(a);
      const std::string_view y = take_number(b);
      if (x != y) return x.size() != y.size() ? x.size() < y.size() : x < y;
    } else if (a[0] != b[0]) {
      return a < b;
    } else {
      a.remove_prefix(1);
      b.remove_prefix(1);
    }
  }
  return a.empty() && b.empty() ? tie : a.empty();
}

std::string tidy_path(std::string_view path) {
  // Up to two leading slashes are kept, because two begin the name of a Windows share.
  const std::size_t slashes =
      std::min({path.find_first_not_of("/\\"), path.size(), std::size_t{2}});
  std::vector<std::string_view> parts;
  while (!path.empty()) {
    const std::string_view part = path.substr(0, path.find_first_of("/\\"));
    path.remove_prefix(std::min(part.size() + 1, path.size()));
    if (part == ".." && !parts.empty() && parts.back() != "..") {
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.push_back(part);
    }
  }
  std::string tidy(slashes, '/');
  for (const std::string_view part : parts) tidy.append(tidy.size() > slashes ? "/" : "") += part;
  return tidy;
}

bool is_absolute(std::string_view path) {
  return path.starts_with('/') || path.starts_with('\\') || (path.size() > 1 && path[1] == ':');
}

std::string path_from(std::string_view owner, std::string_view reference) {
  return tidy_path(std::string{is_absolute(reference) ? "" : folder_of(owner)}.append(reference));
}

std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

std::string_view stem_of(std::string_view path) {
  path.remove_prefix(folder_of(path).size());
  return path.substr(0, path.rfind('.'));
}

std::string_view part_at_depth(std::string_view path, std::ptrdiff_t depth) {
  for (; depth > 0; --depth) path.remove_prefix(path.find('/') + 1);
  const std::size_t slash = path.find('/');
  return slash == std::string_view::npos ? path : path.substr(0, slash + 1);
}

std::string_view extension_of(std::string_view path) {
  return path.substr(folder_of(path).size() + stem_of(path).size());
}

}  // namespace tumble
