#include "core/outline_union.hpp"

#include <map>
#include <tuple>

#include <tumble/core/error.hpp>
#include <tumble/core/hasher.hpp>

#include "core/check.hpp"
#include "core/polygon.hpp"

namespace tumble {
namespace {

using Point = OutlineUnion::Point;
using Edge = OutlineUnion::Edge;
using Run = OutlineUnion::Run;

constexpr double per_pixel = 64;
/// Points this close, in 64ths of a pixel, count as touching.
constexpr std::int64_t reach = 4;

Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
std::int64_t cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
std::int64_t dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
double length(Point a) { return std::sqrt(static_cast<double>(dot(a, a))); }
Vec2 in_pixels(Point p) {
  return {static_cast<double>(p.x) / per_pixel, static_cast<double>(p.y) / per_pixel};
}
bool before(const Edge& a, const Edge& b) {
  return std::tie(a.from, a.to, a.owner) < std::tie(b.from, b.to, b.owner);
}

/// A spatial index that sorts edges into horizontal bands.
class Bands {
 public:
  explicit Bands(const std::vector<Edge>& edges) : edges_(edges), bottom_(edges[0].from.y) {
    std::int64_t top = bottom_;
    double total = 0;
    for (const Edge& edge : edges) {
      bottom_ = std::min({bottom_, edge.from.y, edge.to.y});
      top = std::max({top, edge.from.y, edge.to.y});
      total += length(edge.to - edge.from);
    }
    height_ = 1 + std::max(static_cast<std::int64_t>(total / static_cast<double>(edges.size())),
                           (top - bottom_) >> 16U);
    bands_.resize(static_cast<std::size_t>((top - bottom_) / height_ + 1));
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const auto [low, high] = std::minmax(edges[i].from.y, edges[i].to.y);
      for (auto band = band_of(low - reach); band <= band_of(high + reach); ++band)
        bands_[band].push_back(i);
    }
    for (auto& band : bands_) {
      std::stable_sort(band.begin(), band.end(),
                       [this](std::size_t a, std::size_t b) { return left(a) < left(b); });
    }
  }

  /// Calls `visit` with each pair of edges that may touch. A pair may be visited more than once.
  template <class Visit>
  void each_pair(Visit visit) const {
    for (const auto& band : bands_) {
      for (std::size_t i = 0; i < band.size(); ++i) {
        const std::int64_t right = std::max(edges_[band[i]].from.x, edges_[band[i]].to.x) + reach;
        for (std::size_t j = i + 1; j < band.size() && left(band[j]) <= right; ++j)
          visit(band[i], band[j]);
      }
    }
  }

  bool covers(double x, double y) const {
    int winding = 0;
    for (const std::size_t index : bands_[band_of(static_cast<std::int64_t>(std::floor(y)))]) {
      if (static_cast<double>(left(index)) > x) break;
      const auto& [from, to, owner] = edges_[index];
      const double start = static_cast<double>(from.y) - y;
      const double end = static_cast<double>(to.y) - y;
      if ((start > 0) == (end > 0)) continue;
      const double crossing =
          static_cast<double>(from.x) + static_cast<double>(to.x - from.x) * start / (start - end);
      if (crossing < x) winding += start > 0 ? 1 : -1;
    }
    return winding != 0;
  }

 private:
  std::int64_t left(std::size_t index) const {
    return std::min(edges_[index].from.x, edges_[index].to.x);
  }
  std::size_t band_of(std::int64_t y) const {
    return std::min(static_cast<std::size_t>(std::max<std::int64_t>(0, y - bottom_) / height_),
                    bands_.size() - 1);
  }

  const std::vector<Edge>& edges_;
  std::int64_t bottom_;
  std::int64_t height_ = 1;
  std::vector<std::vector<std::size_t>> bands_;
};

/// Returns, for each edge, the points where another edge meets or crosses it.
std::vector<std::vector<Point>> cuts_of(const std::vector<Edge>& edges, const Bands& bands) {
  std::vector<std::vector<Point>> cuts(edges.size());
  std::size_t count = 0;
  const auto cut = [&](std::size_t index, Point at) {
    if (++count > 16 * OutlineUnion::most_edges) throw Error("the solid shapes cross too often");
    cuts[index].push_back(at);
  };
  // Cuts the edge where an end of `other` lies on it, and returns whether `other` passes from one
  // side of the edge's line to the other.
  const auto meet = [&](std::size_t index, const Edge& other) {
    const auto& [from, to, owner] = edges[index];
    int sides = 1;
    for (const Point end : {other.from, other.to}) {
      const double aside = static_cast<double>(cross(to - from, end - from)) / length(to - from);
      const bool on_line = std::abs(aside) <= reach;
      if (on_line && dot(end - from, to - from) > 0 && dot(end - to, from - to) > 0)
        cut(index, end);
      sides *= on_line ? 0 : aside > 0 ? 1 : -1;
    }
    return sides < 0;
  };
  bands.each_pair([&](std::size_t i, std::size_t j) {
    const bool straddles = meet(i, edges[j]);
    if (!meet(j, edges[i]) || !straddles) return;
    const Point a = edges[i].to - edges[i].from;
    const Point b = edges[j].to - edges[j].from;
    const double share = static_cast<double>(cross(edges[j].from - edges[i].from, b)) /
                         static_cast<double>(cross(a, b));
    const Point at{edges[i].from.x + std::llround(share * static_cast<double>(a.x)),
                   edges[i].from.y + std::llround(share * static_cast<double>(a.y))};
    cut(i, at);
    cut(j, at);
  });
  return cuts;
}

/// Returns the parts of the edges that have open space on their right, and so lie on the outline.
std::vector<Edge> outer_parts(const std::vector<Edge>& edges) {
  const Bands bands{edges};
  std::vector<std::vector<Point>> cuts = cuts_of(edges, bands);
  std::vector<Edge> parts;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const Edge& edge = edges[i];
    const Point way = edge.to - edge.from;
    std::sort(cuts[i].begin(), cuts[i].end(), [&](Point a, Point b) {
      return std::pair{dot(a - edge.from, way), a} < std::pair{dot(b - edge.from, way), b};
    });
    cuts[i].push_back(edge.to);
    const double out = (reach + 0.5) / length(way);
    Point from = edge.from;
    for (const Point to : cuts[i]) {
      if (to != from &&
          !bands.covers(
              static_cast<double>(from.x + to.x) / 2 + static_cast<double>(way.y) * out,
              static_cast<double>(from.y + to.y) / 2 - static_cast<double>(way.x) * out)) {
        parts.push_back({from, to, edge.owner});
      }
      from = to;
    }
  }
  return parts;
}

/// Chains edges end to end into paths, and merges those that are collinear.
class Paths {
 public:
  explicit Paths(const std::vector<Edge>& edges) {
    for (const Edge& edge : edges) waiting_.emplace(std::pair{edge.from, edge.to}, edge);
  }
  bool done() const { return waiting_.empty(); }

  std::vector<Edge> take() {
    std::vector<Edge> path{waiting_.extract(waiting_.begin()).mapped()};
    while (!near(path.back().to, path[0].from) || path.size() < 2) {
      const auto next = following(path.back());
      if (next == waiting_.end()) break;
      const Edge edge = waiting_.extract(next).mapped();
      if (in_line(path.back(), edge))
        path.back().to = edge.to;
      else
        path.push_back(edge);
    }
    return path;
  }

  static bool near(Point a, Point b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= 2 * reach;
  }
  static bool in_line(const Edge& a, const Edge& b) {
    return a.owner == b.owner && cross(a.to - a.from, b.to - a.from) == 0 &&
           dot(a.to - a.from, b.to - b.from) > 0;
  }

 private:
  using Waiting = std::map<std::pair<Point, Point>, Edge>;

  /// Finds the edge that continues `edge`: the one that starts nearest to its end. Where two shapes
  /// touch at a corner, it picks the one that turns furthest left.
  Waiting::iterator following(const Edge& edge) {
    const auto rank = [&edge](const Edge& next) {
      const Point way = next.to - next.from;
      return std::pair{length(next.from - edge.to),
                       -static_cast<double>(cross(edge.to - edge.from, way)) / length(way)};
    };
    auto best = waiting_.end();
    for (std::int64_t x = edge.to.x - 2 * reach; x <= edge.to.x + 2 * reach; ++x) {
      for (auto each = waiting_.lower_bound({{x, edge.to.y - 2 * reach}, {INT64_MIN, 0}});
           each != waiting_.end() && each->second.from.x == x && near(each->second.from, edge.to);
           ++each) {
        if (best == waiting_.end() || rank(each->second) < rank(best->second)) best = each;
      }
    }
    return best;
  }

  Waiting waiting_;
};

void add_runs(std::vector<Edge> path, std::vector<Run>& runs) {
  const bool loop = path.size() > 2 && Paths::near(path.back().to, path[0].from);
  if (loop && Paths::in_line(path.back(), path[0])) {
    path[0].from = path.back().from;
    path.pop_back();
  }
  const std::size_t first = runs.size();
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (i == 0 || path[i].owner != runs.back().owner ||
        runs.back().points.size() == most_line_points) {
      runs.push_back({.points = {in_pixels(path[i].from)}, .owner = path[i].owner});
    }
    runs.back().points.push_back(in_pixels(path[i].to));
  }
  if (!loop || runs.size() > first + 1) return;
  runs.back().points.pop_back();
  runs.back() = {std::move(runs.back().points), true, path[0].owner};
}

}  // namespace

std::size_t OutlineUnion::Hash::operator()(const Ends& ends) const {
  Hasher hasher;
  for (const std::int64_t part : {ends.first.x, ends.first.y, ends.second.x, ends.second.y}) {
    hasher.word(static_cast<std::uint64_t>(part));
  }
  return static_cast<std::size_t>(hasher.result());
}

void OutlineUnion::add(std::span<const Vec2> polygon, int owner) {
  const auto snapped = [](Vec2 point) {
    check::within("a solid shape's place", point, -1e7F, 1e7F);
    return Point{std::llround(point.x * per_pixel), std::llround(point.y * per_pixel)};
  };
  const double area = polygon.size() < 3 ? 0 : signed_area(polygon);
  for (std::size_t i = 0; area != 0 && i < polygon.size(); ++i) {
    Ends ends{snapped(polygon[i]), snapped(polygon[(i + 1) % polygon.size()])};
    if (area < 0) std::swap(ends.first, ends.second);
    if (ends.first == ends.second) continue;
    // An edge cancels one that runs the opposite way. If there are several, the one with the
    // highest owner goes, so that the result does not depend on the hash table's order.
    const auto [first, last] = edges_.equal_range({ends.second, ends.first});
    const auto twin = std::max_element(
        first, last, [](const auto& a, const auto& b) { return a.second < b.second; });
    if (twin != last)
      edges_.erase(twin);
    else
      edges_.emplace(ends, owner);
  }
  if (edges_.size() > most_edges)
    throw Error("the solid shapes have more than {} edges", most_edges);
}

std::vector<Run> OutlineUnion::runs() const {
  if (edges_.empty()) return {};
  std::vector<Edge> edges;
  Rect all{in_pixels(edges_.begin()->first.first), in_pixels(edges_.begin()->first.first)};
  for (const auto& [ends, owner] : edges_) {
    edges.push_back({ends.first, ends.second, owner});
    all = all.including(in_pixels(ends.first));
  }
  // `Bands` is fast when its bands are short, so a wide map is turned by 90 degrees for this step.
  const auto turn = [wide = all.size().x > all.size().y](std::vector<Edge>& list,
                                                         std::int64_t way) {
    for (Edge& edge : list) {
      if (wide)
        edge = {{-way * edge.from.y, way * edge.from.x},
                {-way * edge.to.y, way * edge.to.x},
                edge.owner};
    }
    std::sort(list.begin(), list.end(), before);
  };
  turn(edges, 1);
  edges = outer_parts(edges);
  turn(edges, -1);
  std::vector<Run> runs;
  for (Paths paths{edges}; !paths.done();) add_runs(paths.take(), runs);
  return runs;
}

}  // namespace tumble
