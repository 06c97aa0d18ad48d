#include <span>

#include "core/names.hpp"
#include "data/foreign_json.hpp"
#include "formats/byte_reader.hpp"
#include "formats/parsers.hpp"
#include "formats/xml.hpp"

namespace tumble {
namespace {

/// Removes and returns the value that follows a `=`. Editors write `letter="""` unescaped, so a
/// quote closes a value only before a space or the end of the line.
std::string_view take_value(std::string_view& line) {
  const bool quoted = line.starts_with('"');
  std::size_t end = quoted ? line.find('"', 1) : line.find_first_of(" \t");
  while (quoted && end < line.size() - 1 && line[end + 1] != ' ' && line[end + 1] != '\t') {
    end = line.find('"', end + 1);
  }
  end = std::min(end, line.size());
  const std::string_view value = quoted ? line.substr(1, end - 1) : line.substr(0, end);
  line.remove_prefix(std::min(end + 1, line.size()));
  return value;
}

struct Field {
  std::string_view name;
  unsigned size;
  bool is_signed = false;
};
constexpr std::array<Field, 10> char_fields{{{"id", 4, true},
                                             {"x", 2},
                                             {"y", 2},
                                             {"width", 2},
                                             {"height", 2},
                                             {"xoffset", 2, true},
                                             {"yoffset", 2, true},
                                             {"xadvance", 2, true},
                                             {"page", 1},
                                             {"chnl", 1}}};
constexpr std::array<Field, 3> kerning_fields{
    {{"first", 4, true}, {"second", 4, true}, {"amount", 2, true}}};
constexpr std::array<Field, 10> common_fields{{{"lineHeight", 2},
                                               {"base", 2},
                                               {"scaleW", 2},
                                               {"scaleH", 2},
                                               {"pages", 2},
                                               {"packed", 1},
                                               {"alphaChnl", 1},
                                               {"redChnl", 1},
                                               {"greenChnl", 1},
                                               {"blueChnl", 1}}};
constexpr std::array<Field, 1> info_fields{{{"size", 2, true}}};

Value take_record(const ByteReader& in, std::uint64_t& at, std::span<const Field> fields) {
  Value::Object members;
  for (const auto& [name, size, is_signed] : fields) {
    auto value = static_cast<std::int64_t>(in.number(at, size));
    if (is_signed && value >> (8 * size - 1) != 0) value -= std::int64_t{1} << (8 * size);
    members.emplace_back(name, value);
    at += size;
  }
  return members;
}

Value records(const ByteReader& in, std::span<const Field> fields) {
  Value::List items;
  for (std::uint64_t at = 0; at < in.bytes.size();) {
    if (items.size() * fields.size() > most_foreign_values)
      in.fail("the font has too many records");
    items.push_back(take_record(in, at, fields));
  }
  return items;
}

Value page_names(std::string_view names) {
  Value::List pages;
  while (!names.empty() && pages.size() <= UINT8_MAX) {
    const std::string_view name = names.substr(0, names.find('\0'));
    pages.push_back({{"id", pages.size()}, {"file", name}});
    names.remove_prefix(std::min(name.size() + 1, names.size()));
  }
  return pages;
}

}  // namespace

Value text_font_tree(std::string_view text, const std::string& file) {
  Value font = Value::Object{};
  std::size_t values = 0;
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    line = trimmed(line);
    const std::string tag{take_value(line)};
    Value::Object members;
    for (std::size_t equals = 0; (equals = line.find('=')) != std::string_view::npos;) {
      if (++values > most_foreign_values) {
        throw InputError("{}: has more than {} values", file, most_foreign_values);
      }
      const std::string_view key = trimmed(line.substr(0, equals));
      line = trimmed(line.substr(equals + 1));
      members.emplace_back(key, take_value(line));
    }
    Value record = at_line(std::move(members), number);
    if (tag == "info" || tag == "common") {
      font[tag] = std::move(record);
    } else if (tag == "chars") {
      font["declared"] = std::move(record);
    } else if (tag == "page" || tag == "char" || tag == "kerning") {
      font[tag + "s"].push(std::move(record));
    }
  }
  return font;
}

Value xml_font_tree(const Xml& xml) {
  Value font = at_line(Value::Object{}, xml.line(xml.root()));
  for (const char* tag : {"info", "common"}) {
    if (const auto node = xml.root().child(tag)) font[tag] = xml.attributes(node);
  }
  for (const std::string tag : {"page", "char", "kerning"}) {
    const std::string list = tag + "s";
    for (const auto node : xml.root().child(list.c_str()).children(tag.c_str())) {
      font[list].push(xml.attributes(node));
    }
  }
  return font;
}

Value binary_font_tree(std::string_view bytes, const std::string& file) {
  const ByteReader in{bytes, file};
  if (const auto version = in.number(3, 1); version != 3) {
    in.fail(formatted("this is version {} of BMFont's binary form; only 3 is read", version));
  }
  Value font = Value::Object{};
  for (std::uint64_t at = 4; at < bytes.size();) {
    const ByteReader block{in.part(at + 5, in.number(at + 1, 4)), file};
    std::uint64_t start = 0;
    switch (in.number(at, 1)) {
      case 1: font["info"] = take_record(block, start, info_fields); break;
      case 2: font["common"] = take_record(block, start, common_fields); break;
      case 3: font["pages"] = page_names(block.bytes); break;
      case 4: font["chars"] = records(block, char_fields); break;
      case 5: font["kernings"] = records(block, kerning_fields); break;
      default: in.fail(formatted("the font is damaged at byte {}", at));
    }
    at += 5 + block.bytes.size();
  }
  return font;
}

}  // namespace tumble
