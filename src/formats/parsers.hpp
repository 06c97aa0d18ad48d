#pragma once

#include <string>
#include <string_view>

#include <tumble/data/value.hpp>

// This header declares the parsers that `parse_tree` chooses between, one for each syntax.
namespace tumble {

class Xml;

inline constexpr std::size_t largest_text_asset = std::size_t{64} << 20U;
inline constexpr int deepest_nesting = 64;

/// Converts an XML plist to a tree. A `data` element becomes a string that holds the raw bytes.
Value plist_tree(const Xml& xml);
Value binary_plist_tree(std::string_view bytes, const std::string& file);

/// These three parse BMFont's text, XML and binary forms. Each returns an object with `info`,
/// `common`, and lists of `pages`, `chars` and `kernings`.
Value text_font_tree(std::string_view text, const std::string& file);
Value xml_font_tree(const Xml& xml);
Value binary_font_tree(std::string_view bytes, const std::string& file);

/// Converts the XML of a Tiled map, tileset or template to the tree that Tiled would save as JSON.
Value tiled_tree(const Xml& xml);

}  // namespace tumble
