#include "physics/rope/obstacles.hpp"

namespace tumble::physics {

void Obstacles::reset(const State& state, std::span<const Id> shapes, const Surface& surface) {
  all_.clear();
  for (const Id id : shapes) {
    const Shape& shape = state.shapes[id];
    const Pose& pose = state.bodies[shape.body].pose;
    Obstacle& obstacle = all_.emplace_back(Obstacle{shape.body, shape.radius + surface.half_width,
                                                    std::sqrt(surface.friction * shape.friction)});
    for (const Corner& corner : state.outline(shape)) {
      const Vec2 local = shape.offset + corner.point;
      obstacle.room[obstacle.count++] = {local, {}, pose.point(local), {}};
    }
    aim(obstacle, pose);
  }
}

float Obstacles::aim(Obstacle& obstacle, const Pose& pose) {
  float farthest_move = 0;
  Rect box{obstacle.room[0].to, obstacle.room[0].to};
  for (std::size_t i = 0; i < obstacle.count; ++i) {
    Obstacle::Corner& corner = obstacle.room[i];
    corner.at = corner.from = corner.to;
    corner.to = pose.point(corner.local);
    box = box.including(corner.from).including(corner.to);
    farthest_move = std::max(farthest_move, distance(corner.from, corner.to));
  }
  obstacle.box = box.grown(obstacle.radius);
  return farthest_move;
}

void Obstacles::move_to(float share) {
  for (Obstacle& obstacle : all_) {
    for (std::size_t i = 0; i < obstacle.count; ++i)
      obstacle.room[i].at = lerp(obstacle.room[i].from, obstacle.room[i].to, share);
  }
}

}  // namespace tumble::physics
