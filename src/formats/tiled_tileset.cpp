#include <tumble/core/format.hpp>

#include "core/number.hpp"
#include "data/compression.hpp"
#include "formats/tiled.hpp"

namespace tumble::tiled {
namespace {

constexpr int highest_id = id_bits;

void read_tile(const Fields& fields, const FileResolver& neighbours, PropertyReader& properties,
               Tile& tile) {
  tile.type = fields.text(fields.has("class") ? "class" : "type");
  properties.read(fields, tile.properties);
  tile.image = read_image(fields, neighbours);
  const auto side = [&](const char* key) { return fields.integer(key, 0, largest_image_side, 0); };
  if (side("width") > 0 && side("height") > 0)
    tile.region = {side("x"), side("y"), side("width"), side("height")};
  for (const Fields& frame : fields.children("animation")) {
    tile.frames.push_back({static_cast<std::uint32_t>(frame.integer("tileid", 0, highest_id)),
                           frame.integer("duration", 0, INT32_MAX)});
  }
  for (const Fields& shape : fields.child("objectgroup").children("objects")) {
    Object& object = tile.shapes.emplace_back();
    read_object(shape, properties, object);
    properties.add_defaults(object.type, "object", object.properties);
  }
}

/// Before Tiled 1.2, tiles and their properties were two objects keyed by id.
void read_keyed_tiles(const Fields& root, const FileResolver& neighbours,
                      PropertyReader& properties, Tileset& set) {
  const auto tile = [&](const std::string& key) -> Tile& {
    const double id = parse_number(key).value_or(-1);
    if (id < 0 || id > highest_id) root.fail(formatted("\"{:.20}\" is not a tile's number", key));
    return set.tiles[static_cast<std::uint32_t>(id)];
  };
  for (const auto& [key, value] : root["tiles"].object())
    read_tile(root.of(value, key), neighbours, properties, tile(key));
  for (const auto& [key, value] : root["tileproperties"].object()) {
    const Value owner{{"properties", value.object()},
                      {"propertytypes", root["tilepropertytypes"][key]}};
    properties.read({owner, root.file()}, tile(key).properties);
  }
}

}  // namespace

ImageSource read_image(const Fields& fields, const FileResolver& neighbours) {
  ImageSource image{.key = read_color(fields, "transparentcolor")};
  if (!fields.text("image").empty()) {
    image.name = neighbours.find(fields.file(), fields.text("image"));
  } else if (!fields.text("imagedata").empty()) {
    image.embedded = Bytes{decode_base64(fields.text("imagedata")).value_or("?")};
    image.name = formatted("{} (image {:08x})", fields.place(), crc32(image.embedded.view()));
  }
  return image;
}

bool is_tileset(const Value& tree) {
  return !is_map(tree) && (tree["type"].text() == "tileset" || !tree["tilewidth"].is_null());
}

Tileset read_tileset(const Fields& root, const FileResolver& neighbours,
                     PropertyReader& properties) {
  if (!is_tileset(root.value())) root.fail("this is not a Tiled tileset");
  Tileset set{.file = root.file(), .image = read_image(root, neighbours)};
  const int least = set.image.name.empty() ? 0 : 1;
  set.width = root.integer("tilewidth", least, largest_image_side, 0);
  set.height = root.integer("tileheight", least, largest_image_side, 0);
  if (set.width < least || set.height < least)
    root.refuse(set.width < least ? "tilewidth" : "tileheight", "a number");
  set.margin = root.integer("margin", 0, largest_image_side, 0);
  set.spacing = root.integer("spacing", 0, largest_image_side, 0);
  set.offset = root.child("tileoffset").pair("x", "y");
  set.fits_grid = root.choice("tilerendersize", {"tile", "grid"}) == 1;
  set.keeps_shape = root.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1;
  const int alignment =
      root.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left", "center",
                                      "right", "bottomleft", "bottom", "bottomright"}) -
      1;
  if (alignment >= 0) set.anchor = Vec2{alignment % 3, alignment / 3} / 2;
  if (const Fields grid = root.child("grid"); grid.text("orientation") == "isometric") {
    set.slanted = {.orientation = TileGrid::isometric,
                   .height = 1,
                   .cell = {grid.integer("width", 1, largest_image_side),
                            grid.integer("height", 1, largest_image_side)}};
  }

  read_keyed_tiles(root, neighbours, properties, set);
  if (root["tiles"].is_object()) return set;
  for (const Fields& tile : root.children("tiles")) {
    read_tile(tile, neighbours, properties,
              set.tiles[static_cast<std::uint32_t>(tile.integer("id", 0, highest_id))]);
  }
  return set;
}

}  // namespace tumble::tiled
