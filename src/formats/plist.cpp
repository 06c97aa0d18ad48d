#include <algorithm>
#include <bit>
#include <cmath>

#include <tumble/core/text.hpp>

#include "core/names.hpp"
#include "core/number.hpp"
#include "data/compression.hpp"
#include "data/foreign_json.hpp"
#include "formats/byte_reader.hpp"
#include "formats/parsers.hpp"
#include "formats/xml.hpp"

namespace tumble {
namespace {

Value value_of(const Xml& xml, pugi::xml_node node);

pugi::xml_node element_from(pugi::xml_node node) {
  while (node && node.type() != pugi::node_element) node = node.next_sibling();
  return node;
}

Value dict_of(const Xml& xml, pugi::xml_node dict) {
  Value::Object members;
  for (auto key = element_from(dict.first_child()); key;) {
    const auto value = element_from(key.next_sibling());
    if (std::string_view{key.name()} != "key" || !value) {
      xml.fail(key, "a <dict> must have a value after each <key>");
    }
    members.emplace_back(key.child_value(), value_of(xml, value));
    key = element_from(value.next_sibling());
  }
  return members;
}

Value bare_value_of(const Xml& xml, pugi::xml_node node) {
  const std::string_view kind = node.name();
  std::string text = node.child_value();
  if (kind == "dict") return dict_of(xml, node);
  if (kind == "true" || kind == "false") return kind == "true";
  if (kind == "string" || kind == "date") return text;
  if (kind == "data") return decode_base64(text).value_or(text);
  if (kind == "real" || kind == "integer") {
    std::replace(text.begin(), text.end(), ',', '.');  // Some editors write a decimal comma.
    // A value that is not a number stays text, so it is an error only if something reads it.
    const auto number = parse_number(text);
    return number ? Value{*number} : Value{text};
  }
  if (kind != "array") xml.fail(node, formatted("<{:.60}> is not a plist value", kind));
  Value::List items;
  for (auto item = element_from(node.first_child()); item;
       item = element_from(item.next_sibling())) {
    items.push_back(value_of(xml, item));
  }
  return items;
}

Value value_of(const Xml& xml, pugi::xml_node node) {
  return at_line(bare_value_of(xml, node), xml.line(node));
}

/// Parses Apple's binary plist format, `bplist00`, to which Xcode converts the plists in an app.
class BinaryPlist {
 public:
  BinaryPlist(std::string_view bytes, std::string_view file) : in_{bytes, file, true} {}

  Value read() {
    const std::uint64_t trailer = in_.bytes.size() - std::min<std::size_t>(32, in_.bytes.size());
    offset_size_ = in_.number(trailer + 6, 1);
    reference_size_ = in_.number(trailer + 7, 1);
    table_ = in_.number(trailer + 24, 8);
    if (offset_size_ - 1 > 7 || reference_size_ - 1 > 7) in_.fail("the plist is cut short");
    return object(in_.number(trailer + 16, 8), 1);
  }

 private:
  enum Kind { simple = 0, integer, real, date, data, ascii, utf16, array = 10, dict = 13 };

  /// Counts bytes against the size limit. Objects can be shared, so a small file may expand to a
  /// huge tree.
  void spend(std::uint64_t bytes) {
    if (bytes > budget_) in_.fail("the plist is too large, or holds itself");
    budget_ -= bytes;
  }

  Value number(std::uint64_t at, std::uint64_t size, bool whole) const {
    const std::uint64_t bits = in_.number(at, size);
    if (whole) return static_cast<std::int64_t>(bits);
    const double value = size == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                   : std::bit_cast<double>(bits);
    return std::isfinite(value) ? Value{value} : Value{"nan"};
  }

  Value object(std::uint64_t reference, int depth) {
    if (depth > deepest_nesting) in_.fail(formatted("nested more than {} deep", deepest_nesting));
    spend(largest_text_asset / most_foreign_values);
    std::uint64_t at = in_.number(table_ + reference * offset_size_, offset_size_);
    const std::uint64_t marker = in_.number(at++, 1);
    const std::uint64_t kind = marker >> 4U;
    std::uint64_t count = marker & 15U;
    if (kind == simple) return count == 0 ? Value{} : Value{count == 9};
    if (kind <= date) return number(at, std::uint64_t{1} << count, kind == integer);
    if (count == 15) {
      const std::uint64_t size = std::uint64_t{1} << (in_.number(at++, 1) & 15U);
      count = in_.number(at, size);
      at += size;
    }
    spend(count);
    if (kind == data || kind == ascii) return in_.part(at, count);
    if (kind == utf16)
      return decode_text(std::string{"\xfe\xff"}.append(in_.part(at, 2 * count)), in_.file);
    if (kind != array && kind != dict) in_.fail("the plist is damaged");
    const auto item = [&](std::uint64_t i) {
      return object(in_.number(at + i * reference_size_, reference_size_), depth + 1);
    };
    Value::List items;
    Value::Object members;
    for (std::uint64_t i = 0; i < count; ++i) {
      Value first = item(i);
      if (kind == array)
        items.push_back(std::move(first));
      else
        members.emplace_back(first.text(), item(count + i));
    }
    return kind == array ? Value{std::move(items)} : Value{std::move(members)};
  }

  ByteReader in_;
  std::uint64_t offset_size_ = 0;
  std::uint64_t reference_size_ = 0;
  std::uint64_t table_ = 0;
  std::uint64_t budget_ = largest_text_asset;
};

}  // namespace

Value plist_tree(const Xml& xml) {
  const bool bare = std::string_view{xml.root().name()} == "dict";
  const pugi::xml_node top = bare ? xml.root() : element_from(xml.root().first_child());
  if (!top) xml.fail(xml.root(), "the plist is empty");
  return value_of(xml, top);
}

Value binary_plist_tree(std::string_view bytes, const std::string& file) {
  return BinaryPlist{bytes, file}.read();
}

}  // namespace tumble
