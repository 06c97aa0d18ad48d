#include "lua/bind/point_list.hpp"

#include "core/check.hpp"
#include "core/polygon.hpp"

namespace tumble::lua::detail {
namespace {

void add_point(PointList& list, Vec2 point) {
  check::room("points in a list", list.points.size(), most_line_points);
  list.points.push_back(point);
}

Vec2 point_at(PointList& list, std::int64_t index) {
  if (index < 1 || index > std::ssize(list.points))
    throw Error("there is no point {} in a list of {}", index, list.points.size());
  return list.points[static_cast<std::size_t>(index - 1)];
}

}  // namespace

Held<PointList> packed(std::vector<Vec2> points) {
  // The collector is told of an eighth of the memory. Told of all, it would run every few ticks.
  const auto kilobytes = static_cast<int>(points.size() * sizeof(Vec2) / 8 / 1024);
  const auto list = std::make_shared<PointList>(PointList{std::move(points)});
  return {{.pointer = list.get(), .owner = list, .kilobytes = kilobytes}};
}

std::string Convert<std::vector<Vec2>>::name(bool is_given) {
  return is_given ? "Points" : "Vec2[]";
}

std::vector<Vec2> Convert<std::vector<Vec2>>::get(const Slot& slot) {
  if (slot.is_object(id_of<PointList>())) return Convert<PointList>::get(slot).points;
  std::vector<Vec2> points;
  slot.each([&points](const Slot& item) { points.push_back(Convert<Vec2>::get(item)); });
  return points;
}

void Convert<std::vector<Vec2>>::push(const Stack& stack, const std::vector<Vec2>& points) {
  push_list(stack, points);
}

void bind_point_list(Api& api) {
  api.function("tumble.point_list(points?)", packed,
               "Makes a `PointList`, which is empty unless `points` are given");
  api.object<PointList>("PointList",
                        "Many points in one object, which makes no garbage for each point. It can "
                        "be given wherever `Points` are")
      .property(
          "count", [](const PointList& list) { return list.points.size(); },
          "How many points the list holds")
      .method("at(index)", point_at, "Returns a copy of one point, counting from 1")
      .method("add(point)", add_point, "Adds a point at the end");
}

}  // namespace tumble::lua::detail
