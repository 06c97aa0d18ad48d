// Each drop adds to a field on a grid, and the surface is where
// that field passes a threshold. The shader of a plain triangle finds that line, and softens it.

#include "core/check.hpp"
#include "core/polygon.hpp"
#include "nodes/drop_field.hpp"
#include "nodes/node_factory.hpp"
#include "nodes/skin.hpp"

namespace tumble {
namespace {

/// How far a drop adds to the field, in drop sizes.
constexpr float splat_radius = 1.4F;
/// At this threshold a lone drop, and the surface of a pool, are about half a drop size from the
/// middles.
constexpr float surface_threshold = 0.72F;
/// The grid has this many cells to a drop size, unless they would be smaller than this many pixels.
constexpr float cells_in_drop = 3;
constexpr float least_cell_pixels = 2;

/// A fast drop is drawn along the path of this many seconds, so that a stream which stretches as it
/// falls stays whole. The streak is at most this many drop sizes long.
constexpr float streak_seconds = 0.03F;
constexpr float longest_streak = 5;

class MetaballsDrawable : public Drawable {
 public:
  MetaballsDrawable(float drop_size, Outline outline, DropSource source)
      : drop_size_(drop_size), outline_(outline), source_(std::move(source)) {}

  void draw(const DrawContext& context) override {
    if (!(context.to_pixels.scale() > 0)) return;
    if (source_) source_(points, velocities);
    const bool is_moving = source_ || changed_in == context.tree.ticks_remembered;
    drops_.clear();
    for (std::size_t i = 0; i < points.size(); ++i) {
      const Vec2 velocity = velocities.empty() ? Vec2{} : velocities[i];
      const float streak = std::clamp(length(velocity) * streak_seconds - drop_size_, 0.0F,
                                      longest_streak * drop_size_);
      drops_.push_back(
          {points[i] - velocity * (is_moving ? (1 - context.between) * tick_seconds : 0),
           normalized(velocity) * -streak});
    }
    if (!splat(context.to_pixels, context.painter.batch.clip())) return;
    const Transform to_pixels = context.to_pixels * Transform::of(origin_, {1, 0}, {cell_, cell_});
    surface_.clear();
    for (int y = 0; y + 1 < std::ssize(extents_); ++y)
      draw_row(context.painter.batch, to_pixels, context.color(), y);
    for (const auto& [from, to] : surface_) {
      draw_segment(context.painter.batch, to_pixels, from, to, outline_.width / cell_,
                   multiplied(outline_.color, context.tint));
    }
  }

  std::vector<Vec2> points;
  std::vector<Vec2> velocities;
  std::uint64_t changed_in = 0;

 private:
  /// Fills the field round the drops that are in sight, and returns whether there are any.
  bool splat(const Transform& to_pixels, Rect clip) {
    cell_ = drop_size_ / cells_in_drop;
    while (cell_ * to_pixels.scale() < least_cell_pixels) cell_ *= 1.5F;
    const float reach = std::max(splat_radius * drop_size_, 1.5F * cell_);
    const Rect sight = to_pixels.inverse().bounds(clip).grown(reach + outline_.width +
                                                              longest_streak * drop_size_);
    std::erase_if(drops_, [&sight](const StreakedDrop& drop) { return !sight.contains(drop.at); });
    if (drops_.empty()) return false;
    Rect box{drops_[0].at, drops_[0].at};
    for (const auto& [at, tail] : drops_) box = box.including(at).including(at + tail);
    box = box.grown(reach + 2 * cell_);
    // A view that is squashed flat could otherwise ask for any number of cells.
    if (box.size().x * box.size().y > 2e7F * cell_ * cell_) return false;
    // The grid keeps its place in the world, so that a still surface does not shimmer.
    origin_ = Vec2{std::floor(box.min.x / cell_), std::floor(box.min.y / cell_)} * cell_;
    clear_field(static_cast<int>((box.max.x - origin_.x) / cell_) + 2,
                static_cast<int>((box.max.y - origin_.y) / cell_) + 2);
    for (auto& [at, tail] : drops_) {
      at = (at - origin_) / cell_;
      tail = tail / cell_;
    }
    add_to_field(field_, drops_, reach / cell_);
    return true;
  }

  /// Clears only what the last drops added, as a stream's box is mostly dry.
  void clear_field(int columns, int rows) {
    for (int y = 0; y < std::ssize(extents_); ++y) {
      const auto [first, end] = extents_[static_cast<std::size_t>(y)];
      if (first < end) std::fill_n(field_.row(y) + first, end - first + DropField::padding, 0.0F);
    }
    values_.resize(
        std::max(values_.size(), static_cast<std::size_t>(columns + DropField::padding) * rows));
    extents_.assign(static_cast<std::size_t>(rows), {columns, 0});
    field_ = {values_.data(), extents_, columns};
  }

  /// Draws each run of full cells as one strip, and each cell that the surface crosses by itself.
  void draw_row(gfx::Batch& batch, const Transform& to_pixels, Color color, int y) {
    const float* low = field_.row(y);
    const float* high = field_.row(y + 1);
    const DropField::Extent* extents = &extents_[static_cast<std::size_t>(y)];
    const int first = std::max(std::min(extents[0].first, extents[1].first) - 1, 0);
    const int columns = std::min(std::max(extents[0].end, extents[1].end) + 1, field_.columns);
    const auto wet_corners = [&](int x) {
      return static_cast<int>(low[x] > surface_threshold) +
             static_cast<int>(high[x] > surface_threshold);
    };
    for (int x = first, end = x + 1; end < columns; x = end++) {
      const int wet = wet_corners(x) + wet_corners(end);
      if (wet == 0) continue;
      while (wet == 4 && end + 1 < columns && wet_corners(end + 1) == 2) ++end;
      const std::array corners{Vec2{x, y}, Vec2{end, y}, Vec2{end, y + 1}, Vec2{x, y + 1}};
      std::array<float, 4> fades{};
      if (wet < 4) fades = {low[x], low[end], high[end], high[x]};
      for (std::size_t i = 0; i < 4 && wet < 4; ++i) fades[i] = 1 + surface_threshold - fades[i];
      for (const std::size_t middle : {1, 3}) {
        if (std::min({fades[0], fades[middle], fades[2]}) >= 1) continue;
        batch.add({to_pixels.point(corners[0]),
                   to_pixels.point(corners[middle]),
                   to_pixels.point(corners[2]),
                   {fades[0], fades[middle], fades[2], 0},
                   color,
                   gfx::Quad::triangle,
                   0});
      }
      if (wet < 4 && outline_.width > 0) trace_surface(corners, fades);
    }
  }

  void trace_surface(const std::array<Vec2, 4>& corners, const std::array<float, 4>& fades) {
    std::optional<Vec2> start;
    for (std::size_t i = 0; i < 4; ++i) {
      const std::size_t next = (i + 1) % 4;
      if ((fades[i] < 1) == (fades[next] < 1)) continue;
      const Vec2 crossing =
          lerp(corners[i], corners[next], (1 - fades[i]) / (fades[next] - fades[i]));
      if (start) surface_.emplace_back(*start, crossing);
      start = start ? std::nullopt : std::optional{crossing};
    }
  }

  float drop_size_;
  Outline outline_;
  DropSource source_;
  std::vector<StreakedDrop> drops_;
  std::vector<float> values_;
  std::vector<DropField::Extent> extents_;
  DropField field_{};
  Vec2 origin_;
  float cell_ = 1;
  std::vector<std::pair<Vec2, Vec2>> surface_;
};

}  // namespace

const NodeType Metaballs::node_type{
    .name = "metaballs", .has_color = true, .is_sized_by_content = true};

void become_metaballs(const Node& node, float drop_size, Outline outline, DropSource source) {
  add_drawable<MetaballsDrawable>(node, check::within("drop_size", drop_size, 0.01F, 1e5F),
                                  checked(outline), std::move(source));
}

Metaballs make_metaballs(Tree& tree, const MetaballsDef& def) {
  return make_node<Metaballs>(tree, def, [&](const Metaballs& node) {
    node.set_color(def.color);
    become_metaballs(node, def.drop_size, def.outline, {});
  });
}

void Metaballs::set_points(std::span<const Vec2> points, std::span<const Vec2> velocities) const {
  auto& own = drawable_of<MetaballsDrawable>(*this);
  if (points.size() > most_line_points)
    throw Error("metaballs have at most {} points, not {}", most_line_points, points.size());
  if (!velocities.empty() && velocities.size() != points.size())
    throw Error("{} points need as many velocities, not {}", points.size(), velocities.size());
  for (const Vec2 point : points) check::finite("points", point);
  for (const Vec2 velocity : velocities) check::finite("velocities", velocity);
  own.points.assign(points.begin(), points.end());
  own.velocities.assign(velocities.begin(), velocities.end());
  own.changed_in = Tree::of(*this).ticks_remembered;
}

}  // namespace tumble
