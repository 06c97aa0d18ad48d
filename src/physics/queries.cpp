#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {

bool sees(WorldState& state, QueryFilter filter, b2Fixture& fixture) {
  return (filter.sensors || !fixture.IsSensor()) &&
         (state.record(fixture.GetBody()).filter.category & filter.mask) != 0;
}

b2AABB box_round(b2Vec2 a, b2Vec2 b, float margin) {
  return {b2Min(a, b) - b2Vec2{margin, margin}, b2Max(a, b) + b2Vec2{margin, margin}};
}

/// Casts are worked in doubles: in floats, the corner between two flush boxes can win a near tie
/// with their faces and tilt the normal.
struct Exact {
  double x;
  double y;

  Exact(double x_value, double y_value) : x(x_value), y(y_value) {}
  Exact(b2Vec2 v) : x(v.x), y(v.y) {}
  Exact operator+(Exact o) const { return {x + o.x, y + o.y}; }
  Exact operator-(Exact o) const { return {x - o.x, y - o.y}; }
  Exact operator*(double k) const { return {x * k, y * k}; }
  double dot(Exact o) const { return x * o.x + y * o.y; }
  Exact unit() const { return *this * (1 / std::sqrt(dot(*this))); }
};

/// A circle, or with no radius a ray, moving against one shape after another.
class Cast {
 public:
  Cast(Exact from, Exact to, double radius) : from_(from), move_(to - from), radius_(radius) {}

  void against(const BodyRecord& record, const b2Shape& shape, int32 child) {
    candidate_ = &record;
    const auto placed = [&](b2Vec2 p) { return Exact{record.body->GetWorldPoint(p)}; };
    if (shape.GetType() == b2Shape::e_circle) {
      against_disc(placed(static_cast<const b2CircleShape&>(shape).m_p), shape.m_radius);
    } else if (shape.GetType() == b2Shape::e_polygon) {
      const auto& polygon = static_cast<const b2PolygonShape&>(shape);
      for (int32 i = 0; i < polygon.m_count; ++i) {
        against_edge(placed(polygon.m_vertices[i]),
                     placed(polygon.m_vertices[(i + 1) % polygon.m_count]));
      }
    } else {
      const b2Vec2* points = static_cast<const b2ChainShape&>(shape).m_vertices;
      against_edge(placed(points[child]), placed(points[child + 1]));
    }
  }

  std::optional<Hit> result(const WorldState& state) const {
    if (!hit_) return std::nullopt;
    const Exact point = (from_ + move_ * fraction_ - normal_ * radius_) * state.units.per_metre;
    return Hit{state.handle(WorldState::index_of(hit_->body)),
               {point.x, point.y},
               {normal_.x, normal_.y},
               static_cast<float>(fraction_)};
  }

 private:
  /// The edge is solid from its right.
  void against_edge(Exact a, Exact b) {
    if (radius_ > 0) against_disc(a, 0);
    const Exact edge = b - a;
    if (edge.dot(edge) == 0) return;
    const Exact normal = Exact{edge.y, -edge.x}.unit();
    const double height = (from_ - a).dot(normal);
    const double closing = -move_.dot(normal);
    if (height < 0 || closing <= 0) return;
    const double fraction = std::max(0.0, (height - radius_) / closing);
    const double along = (from_ + move_ * fraction - a).dot(edge) / edge.dot(edge);
    constexpr double slack = 1e-9;  // So that a ray cannot slip between two edges at their corner.
    if (along >= -slack && along <= 1 + slack) offer(fraction, normal);
  }

  void against_disc(Exact center, double own_radius) {
    const Exact offset = from_ - center;
    const double closing = -offset.dot(move_);
    if (closing <= 0 || offset.dot(offset) < own_radius * own_radius) return;
    const double reach = radius_ + own_radius;
    const double gap = offset.dot(offset) - reach * reach;
    const double discriminant = closing * closing - move_.dot(move_) * gap;
    if (discriminant <= 0) return;
    const double fraction = std::max(0.0, gap / (closing + std::sqrt(discriminant)));
    const Exact outward = offset + move_ * fraction;  // Of no length, if both radii round to none.
    offer(fraction, (outward.dot(outward) > 0 ? outward : offset).unit());
  }

  void offer(double fraction, Exact normal) {
    if (fraction > fraction_) return;
    if (fraction == fraction_ && hit_ && hit_->serial <= candidate_->serial) return;
    fraction_ = fraction;
    normal_ = normal;
    hit_ = candidate_;
  }

  Exact from_;
  Exact move_;
  double radius_;
  const BodyRecord* candidate_ = nullptr;
  const BodyRecord* hit_ = nullptr;
  double fraction_ = 1;
  Exact normal_{0, 0};
};

}  // namespace

std::vector<Body> World::bodies_at(Vec2 point, QueryFilter filter) const {
  WorldState& world = state();
  const b2Vec2 at = world.units.point("point", point);
  std::vector<std::uint32_t> found;
  world.visit_near({at, at}, [&](b2Fixture& fixture, int32 /*child*/) {
    if (sees(world, filter, fixture) && fixture.TestPoint(at)) {
      found.push_back(WorldState::index_of(fixture.GetBody()));
    }
  });
  return world.handles(std::move(found));
}

std::vector<Body> World::bodies_in(Rect box, QueryFilter filter) const {
  WorldState& world = state();
  const b2AABB bounds =
      box_round(world.units.point("box", box.min), world.units.point("box", box.max), 0);
  b2PolygonShape shape;
  shape.SetAsBox(bounds.GetExtents().x, bounds.GetExtents().y);
  shape.m_radius = 0;
  const b2Transform placed{bounds.GetCenter(), b2Rot{0}};
  std::vector<std::uint32_t> found;
  world.visit_near(bounds, [&](b2Fixture& fixture, int32 child) {
    if (sees(world, filter, fixture) && b2TestOverlap(&shape, 0, fixture.GetShape(), child, placed,
                                                      fixture.GetBody()->GetTransform())) {
      found.push_back(WorldState::index_of(fixture.GetBody()));
    }
  });
  return world.handles(std::move(found));
}

std::optional<Hit> World::ray(Vec2 from, Vec2 to, QueryFilter filter) const {
  return sweep(from, to, 0, filter);
}

std::optional<Hit> World::sweep(Vec2 from, Vec2 to, float radius, QueryFilter filter) const {
  WorldState& world = state();
  const b2Vec2 start = world.units.point("from", from);
  const b2Vec2 end = world.units.point("to", to);
  const float reach = world.units.length("radius", radius, 0);
  Cast cast{start, end, reach};
  const b2Vec2 side{start.y - end.y, end.x - start.x};
  const float margin = (reach + b2_aabbExtension) * side.Length();
  world.visit_near(box_round(start, end, reach), [&](b2Fixture& fixture, int32 child) {
    // A long diagonal has much in its box that is nowhere near its line.
    const b2AABB& box = fixture.GetAABB(child);
    const float off_line = std::abs(b2Dot(side, box.GetCenter() - start));
    if (off_line <= b2Dot(b2Abs(side), box.GetExtents()) + margin && sees(world, filter, fixture)) {
      cast.against(world.record(fixture.GetBody()), *fixture.GetShape(), child);
    }
  });
  return cast.result(world);
}

}  // namespace tumble::physics
