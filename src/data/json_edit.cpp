#include "data/json_edit.hpp"

#include <algorithm>
#include <vector>

#include <tumble/core/error.hpp>
#include <tumble/core/text.hpp>
#include <tumble/data/json.hpp>

namespace tumble {
namespace {

constexpr std::string_view json_spaces = " \t\r\n";

/// A string, a comment, a bare word or a punctuation mark, as a range of the text.
struct JsonToken {
  std::size_t start;
  std::size_t end;
  /// The number of lists and objects that enclose the token. A bracket is outside the one that it
  /// opens or closes.
  int depth;
};

std::size_t end_of_token(std::string_view text, std::size_t at) {
  const std::string_view rest = text.substr(at);
  if (rest.starts_with("//")) return std::min(text.find_first_of("\r\n", at), text.size());
  if (rest.starts_with("/*")) return text.find("*/", at + 2) + 2;
  if (!rest.starts_with('"')) return std::max(at + 1, text.find_first_of("{}[]:,/ \t\r\n", at));
  for (++at; text[at] != '"'; ++at) at += text[at] == '\\' ? 1 : 0;
  return at + 1;
}

/// Splits text into tokens. The text must be a valid JSON object, after any byte order mark.
std::vector<JsonToken> tokens_of(std::string_view text) {
  std::vector<JsonToken> tokens;
  int depth = 0;
  for (std::size_t at = text.find_first_of("{/"); at != std::string_view::npos;
       at = text.find_first_not_of(json_spaces, tokens.back().end)) {
    if (text[at] == '}' || text[at] == ']') --depth;
    tokens.push_back({at, end_of_token(text, at), depth});
    if (text[at] == '{' || text[at] == '[') ++depth;
  }
  return tokens;
}

/// Returns the file's kind of line end, followed by the indent of the line that contains `at`.
std::string line_break_at(std::string_view text, std::size_t at) {
  const std::size_t start = text.find_last_of("\r\n", at) + 1;
  return formatted("{}{}", text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n",
                   text.substr(start, text.find_first_not_of(" \t", start) - start));
}

std::string indented_json(const Value& value, int levels, const std::string& line_break) {
  std::string text;
  for (const char c : to_json(value, levels)) text += c == '\n' ? line_break : std::string{c};
  return text;
}

}  // namespace

std::string with_json_member(std::string_view bytes, const std::string& file, std::string_view key,
                             const Value& value, int levels) {
  const Value root = parse_json(bytes, file);
  if (!root.is_object()) throw InputError("{}: this is not a JSON object", file);
  const bool is_utf16 = bytes.find('\0') != std::string_view::npos;
  std::string text = is_utf16 ? decode_text(bytes) : std::string{bytes};
  std::vector<JsonToken> code;
  std::vector<JsonToken> comments;
  for (const JsonToken& token : tokens_of(text))
    (text[token.start] == '/' ? comments : code).push_back(token);

  std::size_t last_key = 0;
  auto member = root.object().begin();
  for (std::size_t i = 1; i + 1 < code.size(); ++i) {
    if (code[i].depth != 1 || text[code[i + 1].start] != ':') continue;
    last_key = i;
    if ((member++)->first != key) continue;
    std::size_t last = i + 2;
    if (const char mark = text[code[last].start]; mark == '{' || mark == '[') {
      while (code[++last].depth != 1) {
      }
    }
    const std::size_t start = code[i + 2].start;
    const std::string line_break = line_break_at(text, code[i].start);
    // Comments within the old value move to the lines above the member.
    std::string moved;
    for (const JsonToken& comment : comments) {
      if (comment.start > start && comment.start < code[last].end)
        moved += text.substr(comment.start, comment.end - comment.start) + line_break;
    }
    return text.replace(start, code[last].end - start, indented_json(value, levels, line_break))
        .insert(code[i].start, moved);
  }

  const std::size_t close = code.back().start;
  const JsonToken& before = code[code.size() - 2];
  const bool is_one_line = text.find_first_of("\r\n", code[0].start) > close;
  const std::string line_break = line_break_at(text, code[last_key].start);
  text.insert(text.find_last_not_of(json_spaces, close - 1) + 1,
              formatted("{}{}: {}", is_one_line ? " " : line_break, to_json(key),
                        indented_json(value, is_one_line ? 0 : levels, line_break)));
  return last_key == 0 || text[before.start] == ',' ? text : text.insert(before.end, ",");
}

}  // namespace tumble
