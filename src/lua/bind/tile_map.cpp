#include "lua/bind/bind.hpp"

namespace tumble::lua::detail {

void bind_tile_map(Api& api) {
  definition<TileMapDef>(api, "TileMapDef",
                         "A map's `scale` is one number, and applies to its bodies too")
      .option("file", &TileMapDef::file, "A Tiled map, as TMX or JSON")
      .option("solid", &TileMapDef::solid, "The names of the layers that are solid throughout");
  api.record<MapTile>("MapTile")
      .property("id", &MapTile::id, "Tiled's global id, or 0 for an empty cell")
      .property("type", &MapTile::type, "The tile's class in Tiled")
      .property("properties", &MapTile::properties, "The tile's custom properties")
      .property("flips", &MapTile::flips,
                "The sum of Tiled's flags: 8 for a horizontal flip, 4 for a vertical one, 2 for a "
                "diagonal one, and 1 for a hexagon's turn");
  api.record<MapObject>("MapObject")
      .property("id", &MapObject::id, "The object's id in Tiled")
      .property("name", &MapObject::name, "The object's name in Tiled")
      .property("type", &MapObject::type, "The object's class in Tiled")
      .property("at", &MapObject::at,
                "The object's position in the world: the origin of a polygon or line, and the "
                "centre of anything else")
      .property("size", &MapObject::size, "The object's size, in design pixels")
      .property("rotation", &MapObject::rotation,
                "The object's rotation, in degrees counter-clockwise")
      .property("points", &MapObject::points,
                "The points round the object's edge, or along a line. A point object has none")
      .property("properties", &MapObject::properties,
                "The object's custom properties, with those of its template and tile")
      .property("node: Node?", &MapObject::node,
                "The node that shows the object or holds its body, if there is one");
  node_class<TileMap>(api, "TileMap",
                      "A Tiled map. Its cells count from 0, starting at its lower left")
      .property("cells", &TileMap::cells, "The map's width and height, in cells")
      .method("cell_at(point)", &TileMap::cell_at,
              "Returns the cell at a point in the world, ignoring any layer's offset")
      .method("center_of(cell)", &TileMap::center_of,
              "Returns the centre of a cell in the world, ignoring any layer's offset")
      .method("tile(layer, cell)", &TileMap::tile, "Returns the tile in one cell of a layer")
      .method("set_tile(layer, cell, id, flips?)", &TileMap::set_tile,
              "Changes the tile in a cell, or empties it with id 0. The map's bodies are updated "
              "before the next step")
      .method("layer(name)", &TileMap::layer, "Returns the node of the layer that has this name")
      .method("objects(layer?)", &TileMap::objects,
              "Returns the objects of one layer, or of all layers, in drawing order")
      .method("object(name)", &TileMap::object,
              "Returns the object that has this name. An unknown name is an error")
      .method("properties(layer?)", &TileMap::properties,
              "Returns the custom properties of a layer, or of the map if no layer is named")
      .property("background", &TileMap::background,
                "The map's background colour, to give to `scene:set_background`. It is transparent "
                "if the map has none");
}

}  // namespace tumble::lua::detail
