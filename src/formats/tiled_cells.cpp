#include "core/names.hpp"
#include "core/number.hpp"
#include "data/compression.hpp"
#include "formats/byte_reader.hpp"
#include "formats/tiled.hpp"

namespace tumble::tiled {
namespace {

enum Encoding { csv, base64, xml };
enum Compression { plain, zlib, gzip, zstd };

/// Calls `take` with each number, and returns how many there were.
template <class Take>
std::int64_t read_csv(const Fields& part, Take take) {
  std::int64_t count = 0;
  for (std::string_view text = trimmed(part["data"].text()); !text.empty(); ++count) {
    const std::string_view word = text.substr(0, text.find_first_of(",\n"));
    text = trimmed(text.substr(std::min(word.size() + 1, text.size())));
    if (text.starts_with(',')) text = trimmed(text.substr(1));
    // Some exporters write cells as signed numbers, so a flipped tile can be negative.
    const auto number = parse_number(word);
    if (!number || *number != std::floor(*number) || *number < INT32_MIN || *number > UINT32_MAX) {
      part.fail(formatted("cell {} is \"{:.20}\", which is not a tile's number", count + 1, word));
    }
    take(count, static_cast<std::uint32_t>(static_cast<std::int64_t>(*number)));
  }
  return count;
}

std::string unpacked(const Fields& layer, const Fields& part, std::size_t size) {
  const int compression = layer.choice("compression", {"none", "zlib", "gzip", "zstd"});
  auto bytes = decode_base64(part["data"].text());
  if (!bytes) part.fail("the cells are not valid base64");
  if (compression != plain)
    bytes = compression == zstd ? unpack_zstd(*bytes, size) : inflate(*bytes, size);
  if (!bytes) {
    part.fail(formatted("the cells' {} data is damaged, or is more than the layer holds",
                        layer.text("compression")));
  }
  return std::move(*bytes);
}

void read_part(const Fields& layer, const Fields& part, TileCells& cells, std::int64_t& budget) {
  constexpr int far = TileGrid::farthest_cell;
  const int left = part.integer("x", -far, far, 0);
  const int top = part.integer("y", -far, far, 0);
  const int width = part.integer("width", 0, far);
  const std::int64_t size = std::int64_t{width} * part.integer("height", 0, far);
  // The budget is counted in whole chunks, because even one cell takes a whole chunk's memory.
  constexpr std::int64_t side = TileCells::side;
  budget -=
      (size > 0 ? (width + side - 1) / side * ((size / width + side - 1) / side) : 0) * side * side;
  if (budget < 0) part.fail(formatted("a map's layers have at most {} cells in all", most_cells));

  const Value& data = part["data"];
  if (data.is_number() || data.is_object() || !data.list().empty())
    part.refuse("data", "a list of tiles' numbers");
  if (trimmed(data.text()).empty()) return;
  const auto take = [&](std::int64_t i, std::uint32_t cell) {
    if (i < size && cell != 0)
      cells.set(left + static_cast<int>(i % width), top + static_cast<int>(i / width), cell);
  };
  const int encoding = layer.choice("encoding", {"csv", "base64", "xml"});
  std::int64_t count = 0;
  if (encoding == base64) {
    const std::string bytes = unpacked(layer, part, 4 * static_cast<std::size_t>(size));
    const ByteReader in{bytes, part.file()};
    for (std::uint64_t at = 0; at + 4 <= bytes.size(); at += 4)
      take(count++, static_cast<std::uint32_t>(in.number(at, 4)));
  } else {
    count = read_csv(part, take);
  }
  if (count > size || (count < size && encoding != xml)) {
    part.fail(formatted("layer \"{:.60}\" has {} cells where its size calls for {}",
                        layer.text("name"), count, size));
  }
}

}  // namespace

void read_cells(const Fields& layer, TileCells& cells, std::int64_t& budget) {
  if (!layer.has("chunks")) return read_part(layer, layer, cells, budget);
  for (const Fields& chunk : layer.children("chunks")) read_part(layer, chunk, cells, budget);
}

}  // namespace tumble::tiled
