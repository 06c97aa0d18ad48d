#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {

void bind_tile_map(Api& api) {
  definition<TileMapDef>(api, "TileMapDef",
                         "A map's `scale` is one number, and applies to its bodies too")
      .option("file", &TileMapDef::file, "A Tiled map, as TMX or JSON")
      .option("solid", &TileMapDef::solid, "Layers that are solid throughout");
  api.record<MapTile>("MapTile")
      .property("id", &MapTile::id, "Tiled's global id, or 0 for an empty cell")
      .property("type", &MapTile::type)
      .property("properties", &MapTile::properties)
      .property("flips", &MapTile::flips,
                "8 across, 4 down, 2 diagonally, and 1 for a hexagon's turn");
  api.record<MapObject>("MapObject")
      .property("id", &MapObject::id)
      .property("name", &MapObject::name)
      .property("type", &MapObject::type)
      .property("at", &MapObject::at)
      .property("size", &MapObject::size)
      .property("rotation", &MapObject::rotation)
      .property("points", &MapObject::points)
      .property("properties", &MapObject::properties)
      .property("node: Node?", &MapObject::node, "What shows it or holds its body");
  node_class<TileMap>(api, "TileMap", "Its cells count from 0, from its lower left")
      .property("cells", &TileMap::cells)
      .method("cell_at(point)", &TileMap::cell_at)
      .method("center_of(cell)", &TileMap::center_of)
      .method("tile(layer, cell)", &TileMap::tile)
      .method("set_tile(layer, cell, id, flips?)", &TileMap::set_tile,
              "Bodies follow before the next step")
      .method("layer(name)", &TileMap::layer)
      .method("objects(layer?)", &TileMap::objects)
      .method("object(name)", &TileMap::object)
      .method("properties(layer?)", &TileMap::properties)
      .property("background", &TileMap::background);
}

}  // namespace tumble::lua::detail
