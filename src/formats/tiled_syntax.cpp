#include <algorithm>

#include "core/names.hpp"
#include "data/foreign_json.hpp"
#include "formats/parsers.hpp"
#include "formats/xml.hpp"

namespace tumble {
namespace {

using Element = pugi::xml_node;

Value element_tree(const Xml& xml, Element node);

Value points_of(const Xml& xml, Element node) {
  Value::List points;
  for (std::string_view text = trimmed(node.attribute("points").value()); !text.empty();) {
    const std::string_view pair = text.substr(0, text.find_first_of(" \t\n"));
    const std::size_t comma = pair.find(',');
    if (comma == std::string_view::npos) xml.fail(node, "each point must be like 1,2");
    if (points.size() == UINT16_MAX) xml.fail(node, "a shape has at most 65535 points");
    points.push_back(
        at_line({{"x", pair.substr(0, comma)}, {"y", pair.substr(comma + 1)}}, xml.line(node)));
    text = trimmed(text.substr(pair.size()));
  }
  return points;
}

/// Copies the cells of a layer or a chunk to its `data` field.
void add_cells(const Xml& xml, Element node, Value& to) {
  std::string cells = node.child_value();
  for (const Element tile : node.children("tile"))
    cells.append(tile.attribute("gid").as_string("0")) += ',';
  to["data"] = at_line(std::move(cells), xml.line(node));
}

void add_data(const Xml& xml, Element data, Value& to) {
  to["encoding"] = data.attribute("encoding").as_string("xml");
  to["compression"] = data.attribute("compression").value();
  if (!data.child("chunk")) return add_cells(xml, data, to);
  for (const Element chunk : data.children("chunk")) {
    Value part = xml.attributes(chunk);
    add_cells(xml, chunk, part);
    to["chunks"].push(std::move(part));
  }
}

void add_child(const Xml& xml, Element child, Value& to) {
  const std::string tag = child.name();
  if (tag == "layer" || tag == "imagelayer" || tag == "group" ||
      (tag == "objectgroup" && std::string_view{child.parent().name()} != "tile")) {
    Value layer = element_tree(xml, child);
    layer["type"] = tag == "layer" ? "tilelayer" : tag;
    to["layers"].push(std::move(layer));
  } else if (tag == "tileset" || tag == "tile" || tag == "object" || tag == "item") {
    to[tag + "s"].push(element_tree(xml, child));
  } else if (tag == "properties" || tag == "animation") {
    for (const Element item : child.children(tag == "animation" ? "frame" : "property")) {
      to[tag].push(element_tree(xml, item));
    }
  } else if (tag == "objectgroup" || tag == "tileoffset" || tag == "grid" || tag == "text") {
    to[tag] = element_tree(xml, child);
  } else if (tag == "ellipse" || tag == "capsule" || tag == "point") {
    to[tag] = true;
  } else if (tag == "polygon" || tag == "polyline") {
    to[tag] = points_of(xml, child);
  } else if (tag == "image") {
    to["image"] = child.attribute("source").value();
    to["transparentcolor"] = child.attribute("trans").value();
    to["imagedata"] = child.child_value("data");
  } else if (tag == "data") {
    add_data(xml, child, to);
  }
}

Value element_tree(const Xml& xml, Element node) {
  Value tree = xml.attributes(node);
  const std::string_view tag = node.name();
  if (tag == "text") tree["text"] = node.child_value();
  if (tag == "property" && !node.attribute("value")) tree["value"] = node.child_value();
  // An attribute with the name of one of these lists is dropped, so that children can be pushed on
  // to the list.
  for (const char* list :
       {"layers", "tilesets", "tiles", "objects", "items", "properties", "animation", "chunks"}) {
    if (node.attribute(list)) tree[list] = Value{};
  }
  for (const Element child : node.children()) add_child(xml, child, tree);
  return tree;
}

}  // namespace

Value tiled_tree(const Xml& xml) {
  Value tree = element_tree(xml, xml.root());
  tree["type"] = xml.root().name();
  if (tree["type"].text() == "template") {
    for (const std::string key : {"object", "tileset"}) {
      const Value::List list = tree[key + "s"].list();
      if (!list.empty()) tree[key] = list[0];
    }
  }
  return tree;
}

}  // namespace tumble
