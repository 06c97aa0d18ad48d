#include "cli/pack/glob.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/utf8.hpp"

namespace tumble::cli {
namespace {

char32_t take_plain(std::string_view& pattern) {
  if (pattern.size() > 1 && pattern[0] == '\\') pattern.remove_prefix(1);
  return utf8::take(pattern);
}

/// Removes one character, `?` or `[…]` from the pattern, and returns whether it matches
/// `character`.
bool take_fit(std::string_view& pattern, char32_t character) {
  if (pattern[0] != '[') {
    const bool is_any = pattern[0] == '?';
    return take_plain(pattern) == character || is_any;
  }
  pattern.remove_prefix(1);
  const bool is_negated = pattern.starts_with('!') || pattern.starts_with('^');
  pattern.remove_prefix(is_negated ? 1 : 0);
  bool is_listed = false;
  while (!pattern.empty()) {
    const char32_t first = take_plain(pattern);
    const bool is_range = pattern.size() > 1 && pattern[0] == '-' && pattern[1] != ']';
    pattern.remove_prefix(is_range ? 1 : 0);
    const char32_t last = is_range ? take_plain(pattern) : first;
    is_listed = is_listed || (character >= first && character <= last);
    if (!pattern.starts_with(']')) continue;
    pattern.remove_prefix(1);
    return is_listed != is_negated;
  }
  return false;
}

std::string_view take_name(std::string_view& path) {
  const std::string_view name = path.substr(0, path.find('/'));
  path.remove_prefix(std::min(name.size() + 1, path.size()));
  return name;
}

/// Matches a pattern with wildcards. A mismatch backtracks only to the last star, so no pattern
/// takes exponential time.
template <class TakeStar, class TakeFit, class Skip>
bool fits_with_stars(std::string_view pattern, std::string_view text, TakeStar take_star,
                     TakeFit take_pair, Skip skip) {
  std::optional<std::pair<std::string_view, std::string_view>> retry;
  while (!pattern.empty() || !text.empty()) {
    if (take_star(pattern, text)) {
      retry = {pattern, text};
    } else if (pattern.empty() || text.empty() || !take_pair(pattern, text)) {
      if (!retry || retry->second.empty()) return false;
      skip(retry->second);
      pattern = retry->first;
      text = retry->second;
    }
  }
  return true;
}

bool matches_name(std::string_view pattern, std::string_view name) {
  const auto take_star = [](std::string_view& rest, std::string_view /*text*/) {
    const bool is_star = rest.starts_with('*');
    rest.remove_prefix(is_star ? 1 : 0);
    return is_star;
  };
  const auto take_pair = [](std::string_view& rest, std::string_view& text) {
    return take_fit(rest, utf8::take(text));
  };
  return fits_with_stars(pattern, name, take_star, take_pair, utf8::take);
}

}  // namespace

bool matches_glob(std::string_view pattern, std::string_view path) {
  const auto take_star = [](std::string_view& rest, std::string_view text) {
    // A final `**` matches what is inside a folder, but not the folder itself.
    const bool is_star = rest.starts_with("**/") || (rest == "**" && !text.empty());
    if (is_star) take_name(rest);
    return is_star;
  };
  const auto take_pair = [](std::string_view& rest, std::string_view& text) {
    return matches_name(take_name(rest), take_name(text));
  };
  return fits_with_stars(pattern, path, take_star, take_pair, take_name);
}

}  // namespace tumble::cli
