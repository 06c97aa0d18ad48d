#include <tumble/core/format.hpp>
#include <tumble/data/json.hpp>

#include "core/utf8.hpp"
#include "data/typed_number.hpp"

namespace tumble {
namespace {

void write_text(std::string& out, std::string_view text) {
  out += '"';
  while (!text.empty()) {
    const char32_t character = utf8::take(text);
    if (character == '\n') {
      out += "\\n";
    } else if (character < 0x20 || (character >= 0x7f && character < 0xa0)) {
      out += formatted("\\u{:04x}", static_cast<int>(character));
    } else {
      if (character == '"' || character == '\\') out += '\\';
      utf8::append(out, character);
    }
  }
  out += '"';
}

void write(std::string& out, const Value& value, int levels, int depth);

void write(std::string& out, const Value::Member& member, int levels, int depth) {
  write_text(out, member.first);
  out += ": ";
  write(out, member.second, levels, depth);
}

template <class Items>
void write_items(std::string& out, const Items& items, int levels, int depth) {
  const bool spread = depth < levels && !items.empty();
  const auto new_line = [&](int indent) {
    out.append("\n").append(2 * static_cast<std::size_t>(indent), ' ');
  };
  for (const auto& item : items) {
    if (&item != items.data()) out += spread ? "," : ", ";
    if (spread) new_line(depth + 1);
    write(out, item, levels, depth + 1);
  }
  if (spread) new_line(depth);
}

void write(std::string& out, const Value& value, int levels, int depth) {
  if (value.is_list()) {
    out += '[';
    write_items(out, value.list(), levels, depth);
    out += ']';
  } else if (value.is_object()) {
    out += '{';
    write_items(out, value.object(), levels, depth);
    out += '}';
  } else if (value.is_text()) {
    write_text(out, value.text());
  } else if (value.is_number()) {
    out += TypedNumber::text_of(value);
  } else {
    out += value.is_null() ? "null" : value.boolean() ? "true" : "false";
  }
}

}  // namespace

std::string to_json(const Value& value, int levels) {
  std::string out;
  write(out, value, levels, 0);
  return out;
}

}  // namespace tumble
