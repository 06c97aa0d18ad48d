#include "cli/pack/file_references.hpp"

#include <algorithm>

#include <tumble/core/format.hpp>

#include "cli/files.hpp"
#include "cli/fill_in.hpp"
#include "cli/pack/strings.hpp"
#include "core/names.hpp"

namespace tumble::cli {
namespace {

/// A string of more bytes than this is not taken for a path.
constexpr std::size_t longest_mention = 1024;

bool is_separator(char c) { return std::string_view{"/_-. "}.find(c) != std::string_view::npos; }

/// Whether two strings may be joined at this place in a name. The middle of a word is ruled out, or
/// the single letters of an on-screen keyboard would name every file.
bool is_joint(std::string_view name, std::size_t at) {
  const auto is_letter = [](char c) { return !is_separator(c) && !is_digit(c); };
  return at == name.size() || !is_letter(name[at - 1]) || !is_letter(name[at]);
}

}  // namespace

FileReferences::FileReferences(const std::string& root) : roots_{path_key(root) + "assets/"} {
  if (!root.empty()) roots_.push_back(path_key(root));
}

std::vector<std::string> FileReferences::read(const std::string& bytes, const std::string& path) {
  const bool is_code = ends_in(path, {".lua"}) || is_cpp_source(path);
  std::vector<std::string> strings = strings_in(bytes, path);
  for (const std::string& text : strings) {
    add(text);
    if (!is_code && text.size() <= longest_mention) add(path_from(path, text));
  }
  return strings;
}

void FileReferences::add(std::string_view text) {
  if (text.empty() || text.size() > longest_mention) return;
  std::string whole = replaced(path_key(text), "\\", "/");
  if (whole.starts_with("./")) whole.erase(0, 2);
  // Split at '#', which an atlas frame's name follows, and at placeholders such as %02d and {}.
  for (std::string_view rest = whole; !rest.empty();) {
    const std::size_t gap = std::min(rest.find_first_of("#%{"), rest.size());
    if (gap > 0) pieces_.emplace(rest.substr(0, gap));
    rest.remove_prefix(gap);
    const std::size_t last = rest.starts_with('%')   ? rest.find_first_not_of("0123456789.-", 1)
                             : rest.starts_with('{') ? rest.find('}')
                                                     : 0;
    rest.remove_prefix(last >= rest.size() ? rest.size() : last + 1);
  }
  pieces_.insert(std::move(whole));
}

/// Returns the names that a game could use for a file or folder: relative to each root, and with or
/// without a density such as `hd`.
std::vector<std::string> FileReferences::names_for(const std::string& path) const {
  std::vector<std::string> names{path_key(path)};
  const auto add_each = [&names](const auto& change) {
    for (const std::string& name : std::vector{names}) change(name);
  };
  const auto add_without = [&](const std::string& start) {
    add_each([&](const std::string& name) {
      if (name.starts_with(start)) names.push_back(name.substr(start.size()));
    });
  };
  for (const std::string& root : roots_) add_without(root);
  for (const std::string word : {"sd", "hd", "xhd"}) {
    add_without(word + "/");
    add_each([&](const std::string& name) {
      const std::string_view stem = stem_of(name);
      if (stem.ends_with("-" + word))
        names.push_back(formatted("{}{}{}", folder_of(name),
                                  stem.substr(0, stem.size() - word.size() - 1),
                                  extension_of(name)));
    });
  }
  return names;
}

std::optional<int> FileReferences::open_parts_of_name(std::string_view name) const {
  const std::size_t dot = extension_of(name).empty() ? 0 : name.rfind('.');
  std::size_t ending = 0;
  bool has_ending = false;
  std::vector<bool> is_spelt(name.size() + 1);
  is_spelt[0] = true;
  for (std::size_t start = 0; start <= dot; ++start) {
    if (pieces_.contains(name.substr(start))) {
      if (is_spelt[start]) return 0;
      has_ending = true;
      ending = start;
    }
    if (!is_spelt[start]) continue;
    if (is_digit(name[start])) is_spelt[start + 1] = true;
    for (std::size_t end = start + 1; end <= dot; ++end) {
      if (is_joint(name, end) && pieces_.contains(name.substr(start, end - start)))
        is_spelt[end] = true;
    }
  }
  // Between a separator and the ending may come a string that is known only at run time.
  for (std::size_t gap = ending; has_ending && gap > 0; --gap) {
    if (is_spelt[gap] && is_separator(name[gap - 1]))
      return 1 + static_cast<int>(std::count(name.begin() + gap, name.end(), '/'));
  }
  return std::nullopt;
}

std::optional<int> FileReferences::open_parts(const std::string& path) const {
  std::optional<int> fewest;
  const auto note = [&fewest](std::optional<int> parts) {
    if (parts && (!fewest || *parts < *fewest)) fewest = parts;
  };
  for (const std::string& name : names_for(path)) {
    note(open_parts_of_name(name));
    if (!name.ends_with(".lua")) continue;
    // `require` takes a name with dots or slashes, and without the extension.
    const std::string module = name.substr(0, name.size() - (name.ends_with("/init.lua") ? 9 : 4));
    const std::string dotted = replaced(module, "/", ".");
    if (pieces_.contains(module) || pieces_.contains(dotted)) return 0;
    if (pieces_.contains(replaced(std::string{folder_of(name)}, "/", "."))) note(1);
  }
  return fewest;
}

bool FileReferences::leads_into(const std::string& folder) const {
  const auto starts_a_piece = [this](const std::string& start) {
    const auto found = pieces_.lower_bound(start);
    return found != pieces_.end() && found->starts_with(start);
  };
  const std::string key = path_key(folder) + "/";
  const auto names = names_for(folder + "/");
  return std::any_of(roots_.begin(), roots_.end(),
                     [&key](const std::string& root) { return root.starts_with(key); }) ||
         std::any_of(names.begin(), names.end(), [&](const std::string& name) {
           return starts_a_piece(name) || starts_a_piece(replaced(name, "/", ".")) ||
                  pieces_.contains(name.substr(0, name.size() - 1));
         });
}

}  // namespace tumble::cli
