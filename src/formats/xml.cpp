#include "formats/xml.hpp"

#include <algorithm>
#include <array>

#include <tumble/core/error.hpp>
#include <tumble/core/text.hpp>

#include "core/names.hpp"
#include "core/utf8.hpp"
#include "data/foreign_json.hpp"
#include "formats/parsers.hpp"

namespace tumble {
namespace {

/// Returns the encoding that an XML file declares, or an empty string if it declares none.
std::string declared_encoding(std::string_view bytes) {
  if (!bytes.starts_with("<?xml")) return "";
  pugi::xml_document head;
  head.load_buffer(bytes.data(), bytes.substr(0, bytes.find('<', 1)).size(),
                   pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
  return head.first_child().attribute("encoding").value();
}

/// Converts Windows-1252 to UTF-8. This also serves for ISO-8859-1, which differs only in control
/// characters that no text uses.
std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view from_0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
  std::string text;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    utf8::append(text, byte >= 0x80 && byte < 0xa0 ? from_0x80[byte - 0x80U] : char16_t{byte});
  }
  return text;
}

}  // namespace

std::string decode_declared_text(std::string_view bytes, const std::string& file) {
  using namespace std::string_view_literals;
  // As in appendix F of the XML standard, UTF-16 is recognised by the first bytes of the
  // declaration.
  if (bytes.starts_with("<\0?\0"sv))
    return decode_text(std::string{"\xff\xfe"}.append(bytes), file);
  if (bytes.starts_with("\0<\0?"sv))
    return decode_text(std::string{"\xfe\xff"}.append(bytes), file);
  const std::string declared = declared_encoding(bytes);
  const std::string name = lowercase(declared);
  constexpr std::array western{"iso-8859-1", "iso8859-1",    "latin1",
                               "latin-1",    "windows-1252", "cp1252"};
  if (std::find(western.begin(), western.end(), name) != western.end())
    return decode_text(from_windows_1252(bytes), file);
  const bool is_ascii =
      std::all_of(bytes.begin(), bytes.end(), [](unsigned char c) { return c < 0x80; });
  if (!is_ascii && !name.empty() && !name.starts_with("utf")) {
    throw InputError(
        "{}:1: the encoding \"{:.40}\" cannot be read; open the file in a text editor, declare "
        "encoding=\"UTF-8\" and save it as UTF-8",
        file, declared);
  }
  return decode_text(bytes, file);
}

Xml::Xml(const std::string& text, std::string file) : file_(std::move(file)) {
  std::size_t marks = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\n') line_ends_.push_back(static_cast<int>(i));
    marks += text[i] == '<' || (text[i] == '"' && i > 0 && text[i - 1] == '=') ? 1 : 0;
  }
  if (marks > most_foreign_values) {
    throw InputError("{}: has more than {} tags and attributes", file_, most_foreign_values);
  }
  const auto result = document_.load_buffer(text.data(), text.size(),
                                            pugi::parse_default | pugi::parse_ws_pcdata_single,
                                            pugi::encoding_utf8);
  if (!result) {
    const bool at_end = static_cast<std::size_t>(result.offset) + 2 >= text.size();
    throw InputError("{}:{}: not valid XML: {}", file_, line_at(result.offset),
                     at_end ? "the file is cut short" : result.description());
  }
  check_depth(root(), 1);
}

void Xml::check_depth(pugi::xml_node node, int depth) const {
  if (depth > deepest_nesting) fail(node, formatted("nested more than {} deep", deepest_nesting));
  for (const pugi::xml_node child : node.children()) check_depth(child, depth + 1);
}

int Xml::line_at(std::ptrdiff_t offset) const {
  return 1 + static_cast<int>(std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) -
                              line_ends_.begin());
}

Value Xml::attributes(pugi::xml_node node) const {
  Value::Object members;
  for (const pugi::xml_attribute attribute : node.attributes()) {
    members.emplace_back(attribute.name(), attribute.value());
  }
  return at_line(std::move(members), line(node));
}

void Xml::fail(pugi::xml_node node, std::string_view cause) const {
  throw InputError("{}:{}: {}", file_, line(node), cause);
}

}  // namespace tumble
