#include <tumble/core/error.hpp>
#include <tumble/formats/tiles.hpp>

#include "runner/rules/column.hpp"

namespace runner {

std::span<const tumble::EmbeddedFile> map_files();

namespace {

constexpr int longest_set_piece = 64;

/// Reads a set piece from a Tiled map. The map's lowest row is the floor.
std::vector<Column> columns_of(const std::string& name) {
  const tumble::Tiles map = tumble::read_tiles(map_files(), name);
  if (map.size.x > longest_set_piece || map.size.y > sky_rows + 1)
    throw tumble::InputError("{}: a set piece is at most {} by {} tiles", name, longest_set_piece,
                             sky_rows + 1);
  std::vector<Column> columns(static_cast<std::size_t>(map.size.x), {.has_floor = false});
  for (const auto& [at, type] : map.tiles) {
    Column& column = columns.at(static_cast<std::size_t>(at.x));
    if (type == "coin") {
      column.prize = Pickup::coin;
      column.prize_height = (static_cast<float>(at.y) - 0.5F) * tile;
    } else if (at.y == 0) {
      column.has_floor = true;
    } else {
      column.blocks |= 1U << static_cast<unsigned>(at.y - 1);
    }
  }
  return columns;
}

}  // namespace

std::span<const std::vector<Column>> set_pieces() {
  static const auto all = [] {
    std::vector<std::vector<Column>> pieces;
    for (const tumble::EmbeddedFile& file : map_files()) {
      if (file.name.ends_with(".tmx")) pieces.push_back(columns_of(std::string{file.name}));
    }
    return pieces;
  }();
  return all;
}

}  // namespace runner
