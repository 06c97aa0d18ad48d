#include "lua/bind/point_list.hpp"

#include "core/check.hpp"
#include "core/polygon.hpp"
#include "lua/objects.hpp"

namespace tumble::lua::detail {
namespace {

/// The points of a script's list, whose memory counts as the script's own.
struct PointList {
  explicit PointList(Vm& owner) : vm(owner) {}
  PointList(const PointList&) = delete;
  PointList& operator=(const PointList&) = delete;
  ~PointList() { vm.release_memory(counted * sizeof(Vec2)); }

  void make_room(lua_State* thread, std::size_t count) {
    vm.claim_memory(thread, (count - counted) * sizeof(Vec2));
    counted = count;
    points.reserve(count);
  }

  Vm& vm;
  std::vector<Vec2> points;
  /// How many points there is room for.
  std::size_t counted = 0;
};

void add_point(PointList& list, const Slot& given) {
  const Vec2 point = Convert<Vec2>::get(given);
  check::room("points in a list", list.points.size(), most_line_points);
  if (list.points.size() == list.counted) list.make_room(state_of(given), 2 * list.counted + 8);
  list.points.push_back(point);
}

Vec2 point_at(PointList& list, std::int64_t index) {
  if (index < 1 || index > std::ssize(list.points))
    throw Error("there is no point {} in a list of {}", index, list.points.size());
  return list.points[static_cast<std::size_t>(index - 1)];
}

}  // namespace

void Convert<PackedPoints>::push(const Stack& stack, const PackedPoints& packed) {
  if (packed.points.size() > most_line_points)
    throw Error("a list has at most {} points, not {}", most_line_points, packed.points.size());
  const auto list = std::make_shared<PointList>(stack.vm);
  list->make_room(state_of(stack), packed.points.size());
  list->points = packed.points;
  stack.object(id_of<PointList>(), {list.get(), list});
}

std::string Convert<std::vector<Vec2>>::name(bool is_given) {
  return is_given ? "Points" : "Vec2[]";
}

std::vector<Vec2> Convert<std::vector<Vec2>>::get(const Slot& slot) {
  if (slot.is_object(id_of<PointList>()))
    return static_cast<PointList*>(slot.object(id_of<PointList>()))->points;
  std::vector<Vec2> points;
  slot.each([&points](const Slot& item) { points.push_back(Convert<Vec2>::get(item)); });
  return points;
}

void Convert<std::vector<Vec2>>::push(const Stack& stack, const std::vector<Vec2>& points) {
  push_list(stack, points);
}

void bind_point_list(Api& api) {
  api.function(
      "tumble.point_list(points?)",
      [](std::vector<Vec2> points) { return PackedPoints{std::move(points)}; },
      "Makes a `PointList`, which is empty unless `points` are given");
  api.object<PointList>("PointList",
                        "Many points in one object, which makes no garbage for each point. It can "
                        "be given wherever `Points` are")
      .property(
          "count", [](const PointList& list) { return list.points.size(); },
          "How many points the list holds")
      .method("at(index)", point_at, "Returns a copy of one point, counting from 1")
      .method("add(point: Point)", add_point, "Adds a point at the end");
}

}  // namespace tumble::lua::detail
