#include "cli/pack/strings.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include <tumble/core/error.hpp>

#include "cli/files.hpp"
#include "core/names.hpp"
#include "core/utf8.hpp"
#include "formats/fields.hpp"

namespace tumble::cli {
namespace {

bool take_start(std::string_view& text, std::string_view start) {
  const bool is_there = text.starts_with(start);
  text.remove_prefix(is_there ? start.size() : 0);
  return is_there;
}

char32_t take_digits(std::string_view& text, int base, std::size_t most) {
  std::uint32_t number = 0;
  const std::string_view digits = text.substr(0, most);
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), number, base).ptr;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return std::min<std::uint32_t>(number, 0x10ffff);
}

/// Removes and returns the text before `end`, and removes `end` too.
std::string_view take_through(std::string_view& text, std::string_view end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), taken.size() + end.size()));
  return taken;
}

/// Takes Lua's `[[…]]` or `[=[…]=]`, if the text starts with one.
std::optional<std::string_view> take_long_string(std::string_view& text) {
  const std::size_t second = text.find_first_not_of('=', 1);
  if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[')
    return std::nullopt;
  text.remove_prefix(second + 1);
  return take_through(text, "]" + std::string(second - 1, '=') + "]");
}

/// Removes a quoted string and returns its contents. One that is never closed ends with its line.
std::string_view take_quoted(std::string_view& text) {
  std::size_t end = 1;
  while (end < text.size() && text[end] != text[0] && text[end] != '\n')
    end += text[end] == '\\' ? 2 : 1;
  const std::string_view inside = text.substr(1, end - 1);
  text.remove_prefix(std::min(text.size(), end + 1));
  return inside;
}

std::vector<std::string> literals_in(std::string_view code, const std::string& name) {
  const bool is_lua = ends_in(name, {".lua"});
  std::vector<std::string> found;
  while (!code.empty()) {
    if (take_start(code, is_lua ? "--" : "//")) {
      if (!is_lua || !take_long_string(code)) take_through(code, "\n");
    } else if (!is_lua && take_start(code, "/*")) {
      take_through(code, "*/");
    } else if (!is_lua && take_start(code, "R\"")) {
      found.emplace_back(take_through(code, formatted("){}\"", take_through(code, "("))));
    } else if (const auto text = is_lua ? take_long_string(code) : std::nullopt) {
      found.emplace_back(*text);
    } else if (code[0] == '"' || (code[0] == '\'' && is_lua)) {
      found.push_back(unescaped(take_quoted(code), name));
    } else if (!take_start(code, "'\"'") && !take_start(code, "'\\\"'")) {
      code.remove_prefix(1);
    }
  }
  return found;
}

void add_strings_of(const Value& value, std::vector<std::string>& found) {
  if (value.is_text()) found.push_back(value.text());
  for (const Value& each : value.list()) add_strings_of(each, found);
  for (const auto& member : value.object()) add_strings_of(member.second, found);
}

std::vector<std::string> cells_in(const std::string& text, const std::string& name) {
  std::vector<std::string> found;
  // A name may have a comma of its own, so the text is cut both with commas and without.
  for (const char* marks : {"\"<>\r\n\t", "\"<>\r\n\t',;="}) {
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view cell = rest.substr(0, rest.find_first_of(marks));
      rest.remove_prefix(std::min(rest.size(), cell.size() + 1));
      if (!cell.empty()) found.push_back(unescaped(trimmed(cell), name));
    }
  }
  return found;
}

}  // namespace

bool is_cpp_source(std::string_view name) {
  return ends_in(name, {".cpp", ".cc", ".cxx", ".c", ".hpp", ".hh", ".hxx", ".h", ".inl", ".inc"});
}

std::string unescaped(std::string_view text, std::string_view name) {
  const int base = ends_in(name, {".lua"}) ? 10 : 8;
  std::string plain;
  while (!text.empty()) {
    if (take_start(text, "\\u{") || take_start(text, "&#x")) {
      utf8::append(plain, take_digits(text, 16, 8));
      text.remove_prefix(text.empty() ? 0 : 1);
    } else if (take_start(text, "&#")) {
      utf8::append(plain, take_digits(text, 10, 8));
      take_start(text, ";");
    } else if (take_start(text, "\\u")) {
      // Two escapes in a row may be a UTF-16 surrogate pair.
      std::u16string units;
      do {
        units += static_cast<char16_t>(take_digits(text, 16, 4));
      } while (!text.starts_with("\\u{") && take_start(text, "\\u"));
      utf8::append_utf16(plain, units);
    } else if (take_start(text, "\\U")) {
      utf8::append(plain, take_digits(text, 16, 8));
    } else if (take_start(text, "\\x")) {
      plain += static_cast<char>(take_digits(text, 16, 2));
    } else if (text.size() > 1 && text[0] == '\\' && is_digit(text[1])) {
      text.remove_prefix(1);
      plain += static_cast<char>(take_digits(text, base, 3));
    } else {
      if (text.size() > 1) take_start(text, "\\");
      plain += text[0];
      text.remove_prefix(1);
    }
  }
  return plain;
}

std::vector<std::string> strings_in(const std::string& bytes, const std::string& name) {
  if (ends_in(name, {".lua"}) || is_cpp_source(name))
    return literals_in(text_or_bytes(bytes), name);
  try {
    std::vector<std::string> found;
    add_strings_of(parse_tree(bytes, name), found);
    return found;
  } catch (const InputError&) {
    const std::string text = text_or_bytes(bytes);
    return text.find('\0') == std::string::npos ? cells_in(text, name) : std::vector<std::string>{};
  }
}

}  // namespace tumble::cli
