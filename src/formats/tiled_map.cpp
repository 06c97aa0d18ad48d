#include <tumble/core/error.hpp>

#include "core/names.hpp"
#include "formats/tiled.hpp"

namespace tumble::tiled {
namespace {

constexpr std::size_t most_tilesets = 1024;
constexpr std::size_t most_layers = 4096;
constexpr std::size_t most_object_mebibytes = 256;
constexpr std::size_t most_objects = 200'000;
/// The number of ids reserved for each tileset that only a template refers to.
constexpr std::uint32_t ids_per_tileset = 1U << 20U;

TileGrid read_grid(const Fields& root) {
  TileGrid grid;
  grid.orientation = static_cast<TileGrid::Orientation>(
      root.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}));
  grid.width = root.integer("width", 0, TileGrid::farthest_cell);
  grid.height = root.integer("height", 0, TileGrid::farthest_cell);
  int width = root.integer("tilewidth", 1, largest_image_side);
  int height = root.integer("tileheight", 1, largest_image_side);
  const int order = root.choice("renderorder", {"right-down", "right-up", "left-down", "left-up"});
  grid.upward = order % 2 == 1;
  grid.leftward = order >= 2;
  if (grid.orientation == TileGrid::oblique) {
    const int across = root.integer("skewx", -largest_image_side, largest_image_side, 0);
    const int down = root.integer("skewy", -largest_image_side, largest_image_side, 0);
    if (across * down == width * height) root.fail("the skew flattens each cell to a line");
    grid.skew = {across, down};
  } else if (grid.orientation >= TileGrid::staggered) {
    grid.staggers_columns = root.choice("staggeraxis", {"y", "x"}) == 1;
    grid.staggers_even = root.choice("staggerindex", {"odd", "even"}) == 1;
    const int side = grid.orientation == TileGrid::hexagonal
                         ? root.integer("hexsidelength", 0, largest_image_side, 0)
                         : 0;
    grid.side = static_cast<float>(side);
    // Tiled rounds the cell's size down, so that a slanted edge spans whole pixels.
    width = std::max(2, width - std::abs(width - (grid.staggers_columns ? side : 0)) % 2);
    height = std::max(2, height - std::abs(height - (grid.staggers_columns ? 0 : side)) % 2);
  }
  grid.cell = {width, height};
  return grid;
}

/// Estimates the heap memory that an object holds. It is limited because a small file can copy one
/// large template many times.
std::size_t bytes_held(const Object& object) {
  return object.points.size() * sizeof(Vec2) + object.name.size() + object.type.size() +
         object.writing.words.size() + bytes_in(object.properties);
}

Blend read_blend(const Fields& layer) {
  const std::string& mode = layer.text("mode");
  if (mode == "add") return Blend::add;
  if (mode == "multiply") return Blend::multiply;
  if (mode == "screen") return Blend::screen;
  if (!mode.empty() && mode != "normal") {
    warn(formatted("{}: blend mode \"{:.20}\" is drawn as normal", layer.place(), mode));
  }
  return Blend::normal;
}

/// Returns the `.tiled-project` file in the map's folder, or else in the nearest folder above.
/// Returns an empty string if there is none.
std::string project_of(const std::string& map, const FileResolver& neighbours) {
  for (std::string folder{folder_of(map)};;
       folder = std::string{folder_of(folder.substr(0, folder.size() - 1))}) {
    std::vector<std::string> names = neighbours.list(folder);
    std::erase_if(names, [](const std::string& name) {
      return name.starts_with('.') || !lowercase(name).ends_with(".tiled-project");
    });
    if (names.size() > 1) {
      warn(formatted("{}: its classes are taken from {}{}, and not from {}", map, folder, names[0],
                     names[1]));
    }
    if (!names.empty()) return folder + names[0];
    const bool is_top = folder.empty() || folder.ends_with("../") ||
                        (is_absolute(folder) && folder.find('/') + 1 == folder.size());
    if (is_top) return "";
  }
}

class MapReader {
 public:
  MapReader(const FileResolver& neighbours, PropertyReader properties)
      : neighbours_(neighbours), properties_(std::move(properties)) {}

  Map read(const Fields& root) {
    map_.grid = read_grid(root);
    map_.infinite = root.flag("infinite");
    map_.background = read_color(root, "backgroundcolor").value_or(transparent);
    map_.parallax_origin = root.pair("parallaxoriginx", "parallaxoriginy");
    properties_.read(root, map_.properties);
    properties_.add_defaults(root.text("class"), "map", map_.properties);
    for (const Fields& entry : root.children("tilesets")) {
      add_tileset(entry, static_cast<std::uint32_t>(entry.integer("firstgid", 1, id_bits, 1)));
    }
    std::stable_sort(map_.tilesets.begin(), map_.tilesets.end(),
                     [](const Tileset& a, const Tileset& b) { return a.first < b.first; });
    add_layers(root, std::nullopt);
    // Tiles get their class defaults last, because an object inherits only what is set on its tile,
    // and then the defaults of its own class.
    for (Tileset& set : map_.tilesets) {
      for (auto& [id, tile] : set.tiles)
        properties_.add_defaults(tile.type, "tile", tile.properties);
    }
    for (const std::uint32_t id : std::set{map_.used}) {
      const Tile* tile = map_.tile_of(id);
      if (!tile) continue;
      for (const Tile::Frame& frame : tile->frames)
        map_.used.insert(map_.tileset_of(id)->first + frame.tile);
    }
    return std::move(map_);
  }

 private:
  /// Calls `use` with the file that the field `key` names.
  template <class Use>
  auto with_file(const Fields& owner, std::string_view key, Use use) {
    const std::string name = neighbours_.find(owner.file(), owner.text(key));
    Bytes bytes;
    try {
      bytes = neighbours_.read(name);
    } catch (const InputError& error) {
      owner.fail(error.what());
    }
    const Value tree = parse_tree(bytes.view(), name);
    return use(Fields{tree, name});
  }

  void add_tileset(const Fields& entry, std::uint32_t first) {
    if (map_.tilesets.size() == most_tilesets || first > id_bits)
      entry.fail(formatted("a map has at most {} tilesets", most_tilesets));
    const auto read = [this](const Fields& root) {
      if (root.has("source")) root.fail("a tileset's own file cannot have a \"source\"");
      return read_tileset(root, neighbours_, properties_);
    };
    map_.tilesets.push_back(entry.has("source") ? with_file(entry, "source", read) : read(entry));
    map_.tilesets.back().first = first;
  }

  /// Returns the map's first id for a template's tileset, and adds the tileset if the map lacks it.
  std::uint32_t first_id_of(const Fields& entry) {
    const std::string name = neighbours_.find(entry.file(), entry.text("source"));
    for (const Tileset& set : map_.tilesets) {
      if (set.file == name) return set.first;
    }
    add_tileset(entry, (map_.tilesets.empty() ? 0 : map_.tilesets.back().first) + ids_per_tileset);
    return map_.tilesets.back().first;
  }

  Object read_template(const Fields& root) {
    if (!root.has("object")) root.fail("this is not a Tiled template: it has no object");
    if (root.child("object").has("template")) root.fail("a template cannot use a template");
    Object object;
    read_object(root.child("object"), properties_, object);
    if (object.shape == Object::tile && root.has("tileset")) {
      const Fields entry = root.child("tileset");
      object.cell +=
          first_id_of(entry) - static_cast<std::uint32_t>(entry.integer("firstgid", 1, id_bits, 1));
    }
    return object;
  }

  void add_objects(const Fields& fields, Layer& layer) {
    for (const Fields& each : fields.children("objects")) {
      if (++objects_ > most_objects)
        each.fail(formatted("a map has at most {} objects", most_objects));
      Object& object = layer.things.emplace_back();
      if (const std::string& name = each.text("template"); !name.empty()) {
        const auto [found, is_new] = templates_.try_emplace(name);
        if (is_new) {
          found->second = with_file(each, "template",
                                    [this](const Fields& root) { return read_template(root); });
        }
        object = found->second;
      }
      read_object(each, properties_, object);
      if (object.shape == Object::tile) inherit_from_tile(object);
      properties_.add_defaults(object.type, "object", object.properties);
      object_bytes_ += bytes_held(object);
      if (object_bytes_ > most_object_mebibytes << 20U) {
        each.fail(formatted("a map's objects, with what they inherit, take at most {} MiB",
                            most_object_mebibytes));
      }
    }
    if (fields.choice("draworder", {"topdown", "index"}) != 0) return;
    std::stable_sort(layer.things.begin(), layer.things.end(),
                     [&grid = map_.grid](const Object& a, const Object& b) {
                       return grid.project(a.at).y < grid.project(b.at).y;
                     });
  }

  void inherit_from_tile(Object& object) {
    map_.used.insert(object.cell & id_bits);
    const Tile* tile = map_.tile_of(object.cell);
    if (!tile) return;
    if (object.type.empty()) object.type = tile->type;
    for (const auto& [name, value] : tile->properties.object()) {
      if (object.properties[name].is_null()) object.properties[name] = value;
    }
  }

  Layer read_layer(const Fields& fields) {
    Layer layer{.kind = static_cast<Layer::Kind>(
                    fields.choice("type", {"tilelayer", "objectgroup", "imagelayer", "group"})),
                .name = fields.text("name"),
                .visible = fields.flag("visible", true),
                .opacity = std::clamp(fields.real("opacity", 1), 0.0F, 1.0F),
                .tint = read_color(fields, "tintcolor").value_or(Color{}),
                .blend = read_blend(fields),
                .offset = fields.pair("offsetx", "offsety"),
                .parallax = fields.pair("parallaxx", "parallaxy", {1, 1})};
    properties_.read(fields, layer.properties);
    properties_.add_defaults(fields.text("class"), "layer", layer.properties);
    if (layer.kind == Layer::tiles) {
      read_cells(fields, layer.cells, cell_budget_);
      layer.cells.each([this](int /*x*/, int /*y*/, std::uint32_t cell) {
        if (map_.used.insert(cell & id_bits).second && map_.used.size() > ids_per_tileset) {
          throw InputError("{}: the map uses more than {} different tiles", file_, ids_per_tileset);
        }
      });
    } else if (layer.kind == Layer::objects) {
      add_objects(fields, layer);
    } else if (layer.kind == Layer::image) {
      layer.picture = read_image(fields, neighbours_);
      layer.repeats_across = fields.flag("repeatx");
      layer.repeats_down = fields.flag("repeaty");
      // Before Tiled 0.15, an image layer had a place and no offset.
      if (layer.offset == Vec2{}) layer.offset = fields.pair("x", "y");
    }
    return layer;
  }

  void add_layers(const Fields& owner, std::optional<std::size_t> parent) {
    file_ = owner.file();
    for (const Fields& fields : owner.children("layers")) {
      if (map_.layers.size() == most_layers)
        fields.fail(formatted("a map has at most {} layers", most_layers));
      map_.layers.push_back(read_layer(fields));
      map_.layers.back().parent = parent;
      if (map_.layers.back().kind == Layer::group) add_layers(fields, map_.layers.size() - 1);
    }
  }

  const FileResolver& neighbours_;
  PropertyReader properties_;
  std::string file_;
  Map map_;
  std::map<std::string, Object> templates_;
  std::int64_t cell_budget_ = most_cells;
  std::size_t objects_ = 0;
  std::size_t object_bytes_ = 0;
};

}  // namespace

bool is_map(const Value& tree) {
  return tree["type"].text() == "map" || (!tree["tilewidth"].is_null() && tree["layers"].is_list());
}

Map read_map(const Fields& root, const FileResolver& neighbours) {
  if (!is_map(root.value())) root.fail("this is not a Tiled map");
  const std::string name = project_of(root.file(), neighbours);
  const Value project = name.empty() ? Value{} : parse_tree(neighbours.read(name).view(), name);
  return MapReader{neighbours, PropertyReader{{project, name}}}.read(root);
}

const Tileset* Map::tileset_of(std::uint32_t cell) const {
  const auto after =
      std::upper_bound(tilesets.begin(), tilesets.end(), cell & id_bits,
                       [](std::uint32_t id, const Tileset& set) { return id < set.first; });
  return after == tilesets.begin() ? nullptr : &*(after - 1);
}

const Tile* Map::tile_of(std::uint32_t cell) const {
  const Tileset* set = tileset_of(cell);
  if (!set) return nullptr;
  const auto found = set->tiles.find((cell & id_bits) - set->first);
  return found == set->tiles.end() ? nullptr : &found->second;
}

const ImageSource* Map::image_of(std::uint32_t cell) const {
  if (const Tile* tile = tile_of(cell); tile && !tile->image.name.empty()) return &tile->image;
  const Tileset* set = tileset_of(cell);
  return set && !set->image.name.empty() ? &set->image : nullptr;
}

CellRange Map::extent() const {
  if (!infinite) return {0, 0, grid.width, grid.height};
  std::optional<CellRange> all;
  constexpr int side = TileCells::side;
  for (const Layer& layer : layers) {
    layer.cells.each([&all](int x, int y, std::uint32_t /*cell*/) {
      const CellRange chunk{x & -side, y & -side, (x & -side) + side, (y & -side) + side};
      const CellRange so_far = all.value_or(chunk);
      all = {std::min(so_far.left, chunk.left), std::min(so_far.top, chunk.top),
             std::max(so_far.right, chunk.right), std::max(so_far.bottom, chunk.bottom)};
    });
  }
  return all.value_or(CellRange{0, 0, 1, 1});
}

Vec2 Map::offset_of(const Layer& layer) const {
  return layer.offset + (layer.parent ? offset_of(layers[*layer.parent]) : Vec2{});
}

}  // namespace tumble::tiled
