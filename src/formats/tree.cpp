#include <tumble/core/error.hpp>

#include "core/names.hpp"
#include "data/foreign_json.hpp"
#include "formats/fields.hpp"
#include "formats/parsers.hpp"
#include "formats/xml.hpp"

namespace tumble {

bool begins_as_tree(std::string_view bytes) {
  if (bytes.starts_with("bplist") || bytes.starts_with("BMF")) return true;
  // These are the bytes of spaces and of byte order marks, and the zero half of ASCII in UTF-16.
  constexpr std::string_view blank{" \t\r\n\xef\xbb\xbf\xfe\xff\0", 10};
  const std::size_t first = bytes.find_first_not_of(blank);
  if (first == std::string_view::npos) return true;
  std::string start{bytes.substr(first, 32)};
  std::erase(start, '\0');
  return start.find_first_of("{/<") == 0 || start.starts_with("info ") ||
         start.starts_with("common ");
}

Value parse_tree(std::string_view bytes, const std::string& file) {
  if (!begins_as_tree(bytes))
    throw InputError("{}: this is not JSON, XML, a plist or a bitmap font", file);
  if (bytes.starts_with("bplist")) return binary_plist_tree(bytes, file);
  if (bytes.starts_with("BMF")) return binary_font_tree(bytes, file);
  if (bytes.size() > largest_text_asset) {
    throw InputError("{}: larger than the limit of {} MiB", file, largest_text_asset >> 20U);
  }
  const std::string text = decode_declared_text(bytes, file);
  const std::string_view start = trimmed(text);
  if (start.starts_with("info ") || start.starts_with("common ")) return text_font_tree(text, file);
  if (!start.starts_with('<')) return parse_foreign_json(text, file, "data");
  const Xml xml{text, file};
  const std::string_view root = xml.root().name();
  if (root == "plist" || root == "dict") return plist_tree(xml);
  if (root == "font") return xml_font_tree(xml);
  if (root == "map" || root == "tileset" || root == "template") return tiled_tree(xml);
  xml.fail(xml.root(), formatted("<{:.60}> is not a plist, a Tiled file or a bitmap font", root));
}

}  // namespace tumble
