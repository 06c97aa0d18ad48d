#pragma once

#include <span>
#include <string>
#include <vector>

#include <tumble/core/cell.hpp>
#include <tumble/core/embedded_file.hpp>

namespace tumble {

/// The tiles of a Tiled map as plain data, for code that has no scene, such as a game's rules.
struct Tiles {
  /// One cell that is not empty.
  struct Tile {
    /// The cell, counted from the map's lower left corner with y up.
    Cell at{};
    /// The class that the tile has in its tileset, or empty if it has none.
    std::string type{};
  };

  /// The size of the map in cells. For an infinite map, it is just large enough to hold the tiles.
  Cell size{};
  /// The tiles of all visible tile layers, one layer after another.
  std::vector<Tile> tiles{};
};

/// Reads the Tiled map with this name from `files`. Its tilesets must be among the files too, but
/// its images need not be. A missing or malformed file is an `InputError`.
Tiles read_tiles(std::span<const EmbeddedFile> files, const std::string& name);

}  // namespace tumble
