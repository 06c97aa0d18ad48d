#pragma once

#include <functional>
#include <map>
#include <set>

#include <tumble/core/blend.hpp>

#include "formats/fields.hpp"
#include "formats/image.hpp"
#include "formats/tile_cells.hpp"
#include "formats/tiled_properties.hpp"

// The structs in this header hold a map as Tiled has it: pixels from the top left, y down, and
// degrees clockwise. `Text` is the content of a text object.
namespace tumble::tiled {

struct Text {
  std::string words{};
  float size = 16;
  Color color{0, 0, 0};
  bool wraps = false;
  /// The alignment on each axis, from 0 (left or top) to 1 (right or bottom).
  Vec2 align{};
};

struct Object {
  enum Shape { rect, ellipse, point, polygon, polyline, tile, text, capsule };

  int id = 0;
  std::string name{};
  /// The object's type, which some versions of Tiled call its class.
  std::string type{};
  Shape shape = rect;
  Vec2 at{};
  Vec2 size{};
  float rotation = 0;
  /// The points of a polygon or polyline, relative to `at`.
  std::vector<Vec2> points{};
  std::uint32_t cell = 0;
  Text writing{};
  float opacity = 1;
  bool visible = true;
  Value properties = Value::Object{};
};

/// The extra data that a tileset has for one tile. A plain tile has none.
struct Tile {
  struct Frame {
    /// The tile's id within the tileset.
    std::uint32_t tile;
    int milliseconds;
  };

  std::string type{};
  Value properties = Value::Object{};
  /// The tile's own image, if its tileset is a collection of images.
  ImageSource image{};
  std::optional<Region> region{};
  std::vector<Frame> frames{};
  /// The tile's collision shapes, relative to the top left of its image.
  std::vector<Object> shapes{};
};

struct Tileset {
  std::uint32_t first = 1;
  /// The name of the tileset's own file, or of the map if the tileset is embedded in it.
  std::string file{};
  /// The tile sheet. Its name is empty if the tileset is a collection of images.
  ImageSource image{};
  int width = 0;
  int height = 0;
  int margin = 0;
  int spacing = 0;
  Vec2 offset{};
  /// The point of a tile object that lies at its position, as fractions of its size from the top
  /// left.
  std::optional<Vec2> anchor{};
  bool fits_grid = false;
  bool keeps_shape = false;
  /// The grid on which the tiles' collision shapes were drawn, if that grid is isometric.
  std::optional<TileGrid> slanted{};
  std::map<std::uint32_t, Tile> tiles{};
};

struct Layer {
  enum Kind { tiles, objects, image, group };

  Kind kind = tiles;
  std::string name{};
  /// The index of the group that holds this layer, which always comes earlier in the map's layers.
  std::optional<std::size_t> parent{};
  bool visible = true;
  float opacity = 1;
  Color tint{};
  Blend blend = Blend::normal;
  Vec2 offset{};
  Vec2 parallax{1, 1};
  Value properties = Value::Object{};

  TileCells cells{};
  /// The objects of an object layer, in drawing order.
  std::vector<Object> things{};
  ImageSource picture{};
  bool repeats_across = false;
  bool repeats_down = false;
};

/// A Tiled map, with its tilesets and layers.
struct Map {
  /// Returns a cell's tileset, or null if its id is 0 or below every tileset's first id.
  const Tileset* tileset_of(std::uint32_t cell) const;
  /// Returns the extra data of a cell's tile, or null if its tileset has none for it.
  const Tile* tile_of(std::uint32_t cell) const;
  /// Returns the image that holds a cell's tile, or null if there is none.
  const ImageSource* image_of(std::uint32_t cell) const;
  /// Returns the range of cells that the header gives. For an infinite map, it is the range of the
  /// chunks that have tiles.
  CellRange extent() const;
  /// Returns a layer's offset plus the offsets of the groups that hold it.
  Vec2 offset_of(const Layer& layer) const;

  TileGrid grid{};
  bool infinite = false;
  Color background = transparent;
  Vec2 parallax_origin{};
  Value properties = Value::Object{};
  /// The tilesets, in rising order of `first`.
  std::vector<Tileset> tilesets{};
  /// The layers in drawing order, with each group before the layers that it holds.
  std::vector<Layer> layers{};
  /// The tile ids that the layers and objects use, including the frames of those tiles' animations.
  std::set<std::uint32_t> used{};
};

/// The callbacks through which the map reader finds and reads the files that a map refers to.
struct FileResolver {
  /// Resolves `reference`, a path written in the file `owner`, to the name of a file.
  std::function<std::string(const std::string& owner, const std::string& reference)> find;
  std::function<Bytes(const std::string& name)> read;
  /// Lists the files and subfolders in `folder`, which is empty or ends with a slash.
  std::function<std::vector<std::string>(const std::string& folder)> list;
};

bool is_map(const Value& tree);
bool is_tileset(const Value& tree);
Map read_map(const Fields& root, const FileResolver& neighbours);

// The remaining functions are the steps of `read_map`.

Tileset read_tileset(const Fields& root, const FileResolver& neighbours,
                     PropertyReader& properties);
/// Reads an object. Most fields that the file omits are left unchanged, so that the object can
/// begin as a copy of its template.
void read_object(const Fields& fields, PropertyReader& properties, Object& object);
ImageSource read_image(const Fields& fields, const FileResolver& neighbours);
/// Reads a tile layer's cells. `budget` is how many more cells the map may have, and is reduced.
void read_cells(const Fields& layer, TileCells& cells, std::int64_t& budget);

inline constexpr std::int64_t most_cells = std::int64_t{1} << 26;

}  // namespace tumble::tiled
