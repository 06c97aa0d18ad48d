#include "nodes/map_state.hpp"

namespace tumble {
namespace {

/// An image layer repeats at most this many times on a screen.
constexpr float most_copies = 65536;

/// Rounds a point to a 512th of a pixel. Sums of such points are exact, so neighbouring tiles agree
/// on their shared edge.
Vec2 snapped(Vec2 pixels) {
  return Vec2{std::round(pixels.x * 512), std::round(pixels.y * 512)} / 512;
}

class TileLayer : public Drawable {
 public:
  TileLayer(std::shared_ptr<MapState> state, std::size_t layer)
      : state_(std::move(state)), layer_(layer) {}

  void draw(const DrawContext& context) override {
    const TileGrid& grid = state_->map->grid;
    const Transform to_pixels = context.to_pixels * state_->to_layer;
    if (to_pixels.determinant() == 0) return;
    const Rect seen = to_pixels.inverse().bounds(context.painter.batch.clip());
    tiles_.clear();
    state_->cells(layer_).each(grid.cells_over(seen.grown(state_->overhang)),
                               [this](int x, int y, std::uint32_t cell) {
                                 tiles_.push_back({x, y, cell});
                               });
    if (state_->overhang > 0 || grid.orientation != TileGrid::orthogonal) {
      std::sort(tiles_.begin(), tiles_.end(), [&grid](const Tile& a, const Tile& b) {
        return grid.order(a.x, a.y) < grid.order(b.x, b.y);
      });
    }

    // Positions are counted in half cells from the cell in the middle of the view, so that they are
    // small whole numbers.
    const auto [column, row] = grid.cell_at(seen.center());
    const Vec2 start = grid.corner(column, row);
    const Vec2 half = grid.cell / 2;
    const Transform from_halves{snapped(to_pixels.x * half.x), snapped(to_pixels.y * half.y),
                                snapped(to_pixels.point(start))};
    const double seconds = context.tree.seconds(context.between);
    // Neighbouring cells often hold the same tile, so the last tile's quad is reused.
    std::uint32_t last = 0;
    const Picture* picture = nullptr;
    gfx::Quad quad{};
    Vec2 center;
    for (const auto [x, y, cell] : tiles_) {
      if (std::exchange(last, cell) != cell) {
        const TileLook& look = state_->look(cell);
        const Transform placing = state_->placing(cell, look);
        picture = &state_->picture(look, seconds);
        center = placing.origin;
        quad = {{},
                from_halves.vector(placing.x / half),
                -from_halves.vector(placing.y / half),
                picture->place,
                context.tint,
                gfx::Quad::tile,
                0};
      }
      if (!picture || !picture->texture) continue;
      quad.origin = from_halves.point((grid.corner(x, y) - start + center) / half);
      context.painter.batch.add(quad, *picture->texture);
    }
  }

 private:
  struct Tile {
    int x;
    int y;
    std::uint32_t cell;
  };

  std::shared_ptr<MapState> state_;
  std::size_t layer_;
  /// The visible tiles. The list is kept between frames so that drawing allocates nothing.
  std::vector<Tile> tiles_;
};

class ImageLayer : public Drawable {
 public:
  ImageLayer(std::shared_ptr<MapState> state, std::size_t layer)
      : state_(std::move(state)),
        layer_(state_->map->layers[layer]),
        picture_{.texture = state_->assets.texture(layer_.picture, state_->file)} {}

  void draw(const DrawContext& context) override {
    const Vec2 size{picture_.texture->width, picture_.texture->height};
    // This transform starts from a space whose unit is one whole image, with y up and the origin at
    // the lower left of the first copy.
    const Transform to_pixels = context.to_pixels * state_->to_layer *
                                Transform::of({0, size.y}, {1, 0}, {size.x, -size.y});
    const Rect seen = to_pixels.inverse().bounds(context.painter.batch.clip());
    const auto span = [](bool repeats, float from, float to) {
      const float count = std::ceil(to) - std::floor(from);
      return repeats && count > 0
                 ? std::pair{std::floor(from), static_cast<int>(std::min(count, most_copies))}
                 : std::pair{0.0F, 1};
    };
    const auto [left, across] = span(layer_.repeats_across, seen.min.x, seen.max.x);
    const auto [bottom, up] = span(layer_.repeats_down, seen.min.y, seen.max.y);
    const int rows = std::min(up, static_cast<int>(most_copies) / across);
    for (int i = 0; i < across * rows; ++i) {
      picture_.draw(context.painter.batch, to_pixels,
                    Vec2{left, bottom} + Vec2{i % across, i / across}, {1, 1}, context.tint);
    }
  }

 private:
  std::shared_ptr<MapState> state_;
  const tiled::Layer& layer_;
  Picture picture_;
};

}  // namespace

std::shared_ptr<Drawable> tile_layer_drawable(std::shared_ptr<MapState> state, std::size_t layer) {
  return std::make_shared<TileLayer>(std::move(state), layer);
}

std::shared_ptr<Drawable> image_layer_drawable(std::shared_ptr<MapState> state, std::size_t layer) {
  return std::make_shared<ImageLayer>(std::move(state), layer);
}

}  // namespace tumble
