#pragma once

#include <string>
#include <vector>

#include <pugixml.hpp>

#include <tumble/data/value.hpp>

namespace tumble {

/// Decodes text as `decode_text` does, except that an XML file with no byte order mark is read in
/// the encoding that it declares.
std::string decode_declared_text(std::string_view bytes, const std::string& file);

/// A parsed XML file. Entities that it declares are never expanded, and nothing is fetched.
class Xml {
 public:
  /// Parses the text. Invalid XML, or a file past the limits on size and nesting, is an
  /// `InputError`.
  Xml(const std::string& text, std::string file);

  pugi::xml_node root() const { return document_.document_element(); }
  int line(pugi::xml_node node) const { return line_at(node.offset_debug()); }
  /// Returns an element's attributes as an object whose values are strings.
  Value attributes(pugi::xml_node node) const;
  [[noreturn]] void fail(pugi::xml_node node, std::string_view cause) const;

 private:
  int line_at(std::ptrdiff_t offset) const;
  void check_depth(pugi::xml_node node, int depth) const;

  std::string file_;
  std::vector<int> line_ends_;
  pugi::xml_document document_;
};

}  // namespace tumble
