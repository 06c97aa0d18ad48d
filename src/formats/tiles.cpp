#include <tumble/formats/tiles.hpp>

#include <tumble/core/error.hpp>

#include "core/bytes.hpp"
#include "core/folding.hpp"
#include "core/names.hpp"
#include "formats/tiled.hpp"

namespace tumble {
namespace {

CellRange range_of(const std::vector<Tiles::Tile>& tiles) {
  if (tiles.empty()) return {};
  CellRange range{tiles[0].at.x, tiles[0].at.y, tiles[0].at.x, tiles[0].at.y};
  for (const auto& [at, type] : tiles) {
    range = {std::min(range.left, at.x), std::min(range.top, at.y), std::max(range.right, at.x + 1),
             std::max(range.bottom, at.y + 1)};
  }
  return range;
}

}  // namespace

Tiles read_tiles(std::span<const EmbeddedFile> files, const std::string& name) {
  PathSet paths;
  for (const EmbeddedFile& file : files) paths.add(std::string{file.name});
  const auto read = [&](const std::string& wanted) {
    const std::string* found = paths.find(wanted);
    for (const EmbeddedFile& file : files) {
      if (found && file.name == *found) return Bytes{file.bytes};
    }
    throw InputError("{}: there is no such file among those given", wanted);
  };
  const auto list = [&paths](const std::string& folder) { return paths.list(folder); };
  const Value tree = parse_tree(read(name).view(), name);
  if (!tiled::is_map(tree)) throw InputError("{}: this is not a Tiled map", name);
  const tiled::Map map = tiled::read_map({tree, name}, {path_from, read, list});
  std::vector<bool> shown;
  std::vector<Tiles::Tile> tiles;
  for (const tiled::Layer& layer : map.layers) {
    shown.push_back(layer.visible && (!layer.parent || shown[*layer.parent]));
    if (!shown.back()) continue;
    layer.cells.each(map.extent(), [&](int x, int y, std::uint32_t cell) {
      const tiled::Tile* tile = map.tile_of(cell);
      tiles.push_back({{x, y}, tile ? tile->type : ""});
    });
  }
  const CellRange extent = map.infinite ? range_of(tiles) : map.extent();
  for (auto& [at, type] : tiles) at = {at.x - extent.left, extent.bottom - 1 - at.y};
  return {{extent.right - extent.left, extent.bottom - extent.top}, std::move(tiles)};
}

}  // namespace tumble
