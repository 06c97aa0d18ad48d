#include "physics/matter/liquid_walls.hpp"

#include <numeric>
#include <utility>

#include "physics/dynamics/step_scratch.hpp"

namespace tumble::physics {
namespace {

/// A wall stands for the liquid that would be behind it. It adds this weight to a drop that touches
/// it, and less up to `wall_range` drop sizes away. These two keep the nearest drops about half
/// their size off.
constexpr float wall_weight = 2.4F;
constexpr float wall_range = 1.0F;
/// No drop's middle comes nearer to a wall than this many drop sizes.
constexpr float wall_clearance = 0.12F;
/// A body counts as at least this many times as heavy as the drops that press on it. A lighter one
/// would shake faster than the substeps can follow.
constexpr float least_mass_share = 1.5F;
/// Two planes share the pushing of a drop while their gaps differ by less than this many drop
/// sizes.
constexpr float crease_width = 0.06F;
/// See `LiquidWalls::top_speed`.
constexpr float drops_that_halve_speed = 4;

/// Returns how near a drop is to a wall, from 0 at `wall_range` to 1 at the wall.
float wall_nearness(float gap, float drop_size) {
  return std::clamp(1 - gap / (wall_range * drop_size), 0.0F, 1.0F);
}

Rect box_of(const Hull& hull) {
  Rect box{hull.room[0].point, hull.room[0].point};
  for (const Corner& corner : hull.corners()) box = box.including(corner.point);
  return box.grown(hull.radius);
}

}  // namespace

// Mass that the model did not have before comes with the drops' own velocity. If it came with the
// body's, a fast crumb would hit the liquid as hard as a stone.
void WallBody::outweigh_load() {
  const auto share_known = [](float now, float inverse, float known) {
    return now * inverse > 1 ? std::min(std::max(1 / inverse, known) / now, 1.0F) : 1;
  };
  const float kept = share_known(load.x, inverse_mass, std::max(peak_load.x, last_load.x));
  if (kept < 1) {
    const Vec2 merged = lerp(load_momentum / load.x, velocity.linear(), kept);
    velocity = {merged.x, merged.y, velocity.angle};
  }
  velocity.angle *=
      share_known(load.angle, inverse_inertia, std::max(peak_load.angle, last_load.angle));
  if (load.x * inverse_mass > 1) inverse_mass = 1 / load.x;
  if (load.angle * inverse_inertia > 1) inverse_inertia = 1 / load.angle;
  peak_load = {std::max(peak_load.x, load.x), 0, std::max(peak_load.angle, load.angle)};
  load = {};
  load_momentum = {};
}

std::optional<Separation> separation_within(const Hull& hull, Vec2 point, float reach) {
  Separation found{.gap = -no_point};
  if (hull.count > 1) {
    float widest = found.gap;
    std::size_t side = 0;
    for (std::size_t i = 0; i < hull.count; ++i) {
      const float gap = dot(point - hull.room[i].point, hull.room[i].normal);
      side += (i - side) * static_cast<std::size_t>(gap > widest);
      widest = std::max(widest, gap);
    }
    if (widest > reach + hull.radius) return std::nullopt;
    found = {widest, hull.room[side].normal, Separation::side_of_a, side};
  }
  if (hull.count < 3 || found.gap > 0) {
    const Vec2 from = hull.room[found.index].point;
    const Vec2 to = hull.end_of_side(found.index);
    const bool is_before = dot(point - from, to - from) <= 0;
    if (is_before || dot(point - to, to - from) >= 0) {
      const Vec2 way = point - (is_before ? from : to);
      found.gap = length(way);
      if (found.gap > 1e-6F) found.normal = way / found.gap;
    }
  }
  found.gap -= hull.radius;
  return found.gap > reach ? std::nullopt : std::optional{found};
}

bool holds_liquid(const State& core, const Shape& shape, const LiquidKind& kind) {
  return !shape.sensor && !core.bodies[shape.body].one_way && kind.selection.sees(core, shape);
}

void LiquidWalls::gather(const State& core, const Liquids& liquids, Rect box) {
  drop_size_ = liquids.drop_size;
  // The margin is for slow bodies, and each faster one is tried by itself.
  const float margin = 2 * drop_size_;
  box = Rect{liquids.to_world(box.min), liquids.to_world(box.max)}.grown(margin);
  ids_.clear();
  core.grid.visit(box, [this](Id shape) { ids_.push_back(shape); });
  for (const Id id : core.awake_bodies) {
    const RigidBody& body = core.bodies[id];
    const float travel = body.velocity.rough_bound(body.arm) * tick_seconds;
    if (!body.awake || travel < margin) continue;
    core.each_shape(id, [&](Id shape) {
      if (boxes_touch(core.grid.box(shape).grown(travel), box)) ids_.push_back(shape);
    });
  }
  std::sort(ids_.begin(), ids_.end(), [&core](Id a, Id b) {
    return std::pair{core.shapes[a].body, a} < std::pair{core.shapes[b].body, b};
  });
  ids_.erase(std::unique(ids_.begin(), ids_.end()), ids_.end());
  bodies.clear();
  shapes_.clear();
  for (const Id id : ids_) {
    const Shape& shape = core.shapes[id];
    std::uint32_t kinds = 0;
    for (std::size_t i = 0; i < liquids.kinds.size(); ++i)
      kinds |= holds_liquid(core, shape, liquids.kinds[i]) ? 1U << i : 0;
    if (kinds == 0) continue;
    const RigidBody& body = core.bodies[shape.body];
    if (bodies.empty() || bodies.back().id != shape.body) {
      bodies.push_back({.id = shape.body,
                        .start = {body.pose.x - liquids.origin[0], body.pose.y - liquids.origin[1]},
                        .velocity = body.velocity,
                        .extent = body.extent,
                        .is_static = body.type == BodyType::static_body});
    }
    shapes_.push_back({id, static_cast<Id>(bodies.size() - 1), kinds, body.pose.rotation});
  }
}

std::uint64_t LiquidWalls::signature(const State& core) const {
  Hasher hasher;
  for (const WallShape& each : shapes_) {
    const Shape& shape = core.shapes[each.id];
    const WallBody& body = bodies[each.body];
    hasher.word(each.kinds);
    hasher.point({shape.radius, core.bodies[body.id].mass});
    for (const Corner& corner : core.outline(shape)) {
      const Vec2 at =
          (body.start + each.rotation.turn(shape.offset + corner.point)) * (32 / drop_size_);
      hasher.point({std::floor(at.x + 0.4F), std::floor(at.y + 0.4F)});
    }
    // A body that has just been pushed has yet to move.
    if (body.velocity.rough_bound(core.bodies[body.id].extent) > drop_size_)
      hasher.point(body.velocity.linear());
  }
  return hasher.result();
}

float LiquidWalls::top_speed(const State& core) const {
  float most = 0;
  const float drop_area = drop_size_ * drop_size_;
  for (const WallBody& model : bodies) {
    if (!model.is_wet) continue;
    const Id owner = core.bodies[model.id].owner;
    const RigidBody& body = core.bodies[owner == no_id ? model.id : owner];
    // A light body is slowed by the first drops that it meets, so its speed counts for less.
    const float drops = body.mass * core.tolerances.metre * core.tolerances.metre / drop_area;
    const float share = body.is_dynamic() ? drops / (drops + drops_that_halve_speed) : 1;
    most = std::max(most, share * body.velocity.bound(body.arm));
  }
  return most;
}

void LiquidWalls::find_contacts(const State& core, const Liquids& liquids, const DropGrid& grid,
                                float reach, float seconds) {
  const Drops& drops = liquids.drops;
  for (WallBody& body : bodies) {
    body.found_at = body.centre();
    body.found_angle = body.moved.angle;
    body.turn = {};
    body.move_to(body.moved);
    const RigidBody& real = core.bodies[body.id];
    body.inverse_mass = real.awake ? real.inverse_mass : 0;
    body.inverse_inertia = real.awake ? real.inverse_inertia : 0;
  }
  found_.clear();
  Rotation rotation{};
  for (Id index = 0; index < shapes_.size(); ++index) {
    WallShape& wall = shapes_[index];
    const Shape& shape = core.shapes[wall.id];
    const WallBody& body = bodies[wall.body];
    if (index == 0 || shapes_[index - 1].body != wall.body)
      rotation = wall.rotation.then(rotation_in_radians(body.moved.angle));
    wall.hull.place(core.outline(shape), shape.radius, body.found_at + rotation.turn(shape.offset),
                    rotation);
    const float range = reach + body.velocity.bound(shape.arm) * seconds;
    grid.each_in(box_of(wall.hull).grown(range), [&](Id drop) {
      const Vec2 at = drops.motions[drop].at;
      if ((wall.kinds >> drops.kinds[drop] & 1U) == 0) return;
      if (const auto apart = separation_within(wall.hull, at, range)) {
        found_.push_back({drop, index, wall.body, apart->gap, apart->normal,
                          dot(at - body.found_at, apart->normal) - apart->gap, 1});
      }
    });
  }
  sort_contacts(drops.size());
  keep_visible(drops);
  for (const Contact& contact : contacts_) {
    if (contact.gap <= drop_size_) bodies[contact.body].is_wet = true;
  }
}

// This is a counting sort by drop, which inserts each contact among its drop's few by gap. Equal
// gaps stay in order of shape.
void LiquidWalls::sort_contacts(std::size_t drop_count) {
  next_places_.assign(drop_count + 1, 0);
  for (const Contact& contact : found_) ++next_places_[contact.drop + 1];
  std::partial_sum(next_places_.begin(), next_places_.end(), next_places_.begin());
  contacts_.assign(found_.size(), {.drop = no_id});
  for (const Contact& contact : found_) {
    Id place = next_places_[contact.drop]++;
    for (; place > 0 && contacts_[place - 1].drop == contact.drop &&
           contacts_[place - 1].gap > contact.gap;
         --place)
      contacts_[place] = contacts_[place - 1];
    contacts_[place] = contact;
  }
}

// A shape that is wholly behind a nearer plane, and stays so, needs no plane of its own. That also
// keeps the seams of a floor from being felt.
void LiquidWalls::keep_visible(const Drops& drops) {
  runs_.clear();
  run_of_.assign(drops.size(), no_id);
  const float tolerance = drop_size_ / 100;
  Id kept = 0;
  for (Contact contact : contacts_) {
    if (runs_.empty() || runs_.back().drop != contact.drop) {
      run_of_[contact.drop] = static_cast<Id>(runs_.size());
      runs_.push_back({contact.drop, kept, kept});
    }
    const Hull& hull = shapes_[contact.shape].hull;
    const Vec2 at = drops.motions[contact.drop].at;
    bool is_hidden = false;
    for (const Contact& nearer : contacts_of(runs_.back())) {
      const float plane = dot(at, nearer.normal) - nearer.gap;
      const bool move_as_one = nearer.body == contact.body ||
                               (bodies[nearer.body].is_static && bodies[contact.body].is_static);
      is_hidden = move_as_one && hull.support(nearer.normal) + hull.radius < plane + tolerance;
      if (is_hidden) break;
      // The share fades in as the shape's nearest point rises from behind the nearer plane.
      const float cosine = dot(contact.normal, nearer.normal);
      const float height = nearer.gap - contact.gap * cosine;
      contact.share = std::min({contact.share, 1 - cosine, 6 * height / drop_size_});
    }
    if (is_hidden) continue;
    contact.share = std::max(contact.share, 0.0F);
    if (kept == runs_.back().first + 1) runs_.back().second_share = contact.share;
    contacts_[kept] = contact;
    runs_.back().end = ++kept;
  }
  contacts_.resize(kept);
}

bool LiquidWalls::is_behind_any(Id drop, Vec2 point) const {
  if (run_of_[drop] == no_id) return false;
  const auto own = contacts_of(runs_[run_of_[drop]]);
  return std::any_of(own.begin(), own.end(),
                     [&](const Contact& each) { return gap_of(each, point) < 0; });
}

bool LiquidWalls::come_between(const Drops& drops, Id first, Id second) const {
  return is_behind_any(first, drops.motions[second].at) &&
         is_behind_any(second, drops.motions[first].at);
}

// If only the nearer of two planes that meet at a shallow angle pushed, a drop in their crease
// would rattle between them for ever.
void LiquidWalls::blend_nearest(const Run& run, Vec2 at) {
  Contact& first = contacts_[run.first];
  Contact& second = contacts_[run.first + 1];
  const float lead = (gap_of(second, at) - gap_of(first, at)) / (crease_width * drop_size_);
  const float toward_first = std::clamp(0.5F + lead / 2, 0.0F, 1.0F);
  first.share = lerp(run.second_share, 1.0F, toward_first);
  second.share = lerp(1.0F, run.second_share, toward_first);
}

void LiquidWalls::weigh(const Drops& drops, std::vector<float>& weights) {
  for (Run& run : runs_) {
    if (run.end - run.first > 1) blend_nearest(run, drops.motions[run.drop].at);
    float sum = 0;
    for (const Contact& contact : contacts_of(run)) {
      const float near = wall_nearness(gap_of(contact, drops.motions[run.drop].at), drop_size_);
      sum += contact.share * near * near;
    }
    // The weight levels off before it could give a lone drop any pressure, and the walls' push
    // fades with its slope. So a few drops cannot hold a body off the floor.
    constexpr float knee = 0.8F;
    constexpr float bend = 2 * (rest_weight - 1 - knee);
    const float beyond = std::clamp(sum * wall_weight - knee, 0.0F, bend);
    run.slope = 1 - beyond / bend;
    weights[run.drop] = std::min(sum * wall_weight, knee) + beyond * (1 + run.slope) / 2;
  }
}

void LiquidWalls::exchange(const Contact& contact, DropMotion& drop, Vec2 change, float mass) {
  WallBody& body = bodies[contact.body];
  drop.velocity += change;
  body.impulse =
      body.impulse - Twist{change.x, change.y, cross(drop.at - body.centre(), change)} * mass;
}

void LiquidWalls::push(const LiquidView& view, float drop_mass) {
  for (const Run& run : runs_) {
    DropMotion& drop = view.motions[run.drop];
    const DropPressure& before = view.pressures[run.drop];
    const KindRates& rates = view.rates[view.kinds[run.drop]];
    const float push = std::max(before.pressure, 0.0F) * run.slope * rates.lightness *
                       view.seconds * (2 * wall_weight / rest_weight) / (wall_range * drop_size_);
    for (const Contact& contact : contacts_of(run)) {
      WallBody& body = bodies[contact.body];
      const float gap = gap_of(contact, before.at);
      if (!body.is_static && std::min(gap, gap_of(contact, drop.at)) < drop_size_)
        body.bear(least_mass_share * drop_mass / rates.lightness, drop);
      const float near = contact.share * wall_nearness(gap, drop_size_);
      if (near == 0) continue;
      const Vec2 normal = normal_of(contact);
      const Vec2 along = perpendicular(normal);
      const float slip = dot(drop.velocity - body.velocity.at(drop.at - body.centre()), along);
      const Vec2 wanted =
          drop.velocity + normal * (push * near) - along * (slip * rates.wall_grip * near * near);
      const Vec2 change = Rect{}.grown(view.top_speed).nearest(wanted) - drop.velocity;
      exchange(contact, drop, change, drop_mass / rates.lightness);
      drop.at += change * view.seconds;
    }
  }
  for (WallBody& body : bodies) {
    if (body.is_static) continue;
    body.outweigh_load();
    const float fastest = std::max(body.velocity.bound(body.extent), view.top_speed);
    const Twist others = body.impulse + body.force * view.seconds;
    const Twist support = balancing(body.support * view.seconds, others, body.extent);
    body.velocity = body.velocity + (others + support) * Twist{body.inverse_mass, body.inverse_mass,
                                                               body.inverse_inertia};
    // The liquid throws nothing faster than it can flow.
    if (const float speed = body.velocity.bound(body.extent); speed > fastest)
      body.velocity = body.velocity * (fastest / speed);
    body.whole_support = body.whole_support + support;
    body.whole_impulse = body.whole_impulse + std::exchange(body.impulse, {});
    body.move_to(body.moved + body.velocity * view.seconds);
  }
  for (const Run& run : runs_) {
    DropMotion& drop = view.motions[run.drop];
    hold_out(run, drop, view.pressures[run.drop].at,
             drop_mass / view.rates[view.kinds[run.drop]].lightness);
    drop.velocity = Rect{}.grown(view.top_speed).nearest(drop.velocity);
  }
}

void LiquidWalls::clear_way(Drops& drops, float wall_speed) {
  for (const Run& run : runs_) {
    DropMotion& drop = drops.motions[run.drop];
    const float fastest = std::max(length(drop.velocity), wall_speed);
    hold_out(run, drop, drop.at, 0);
    drop.velocity = Rect{}.grown(fastest).nearest(drop.velocity);
  }
}

void LiquidWalls::hold_out(const Run& run, DropMotion& drop, Vec2 before, float mass) {
  const auto own = contacts_of(run);
  const float clearance = wall_clearance * drop_size_;
  const auto slip_on = [&](const Contact& contact) {
    const WallBody& body = bodies[contact.body];
    return body.velocity.at(drop.at - body.centre()) - drop.velocity;
  };
  const Contact* last = nullptr;
  for (int pass = 0; pass < 4; ++pass) {
    bool was_moved = false;
    for (const Contact& contact : own) {
      const float gap = gap_of(contact, drop.at);
      if (gap > clearance * 0.9F) continue;
      // A drop that is passed to and fro, or that a fast body has overtaken, is a further load.
      if (mass > 0 && (pass > 0 || gap < -drop_size_ / 2))
        bodies[contact.body].bear(least_mass_share * mass, drop);
      const Vec2 normal = normal_of(contact);
      drop.at += normal * (clearance - gap);
      exchange(contact, drop, normal * std::max(dot(slip_on(contact), normal), 0.0F), mass);
      if (last && dot(normal, normal_of(*last)) < 0)
        exchange(contact, drop, slip_on(contact), mass);
      was_moved = true;
      last = &contact;
    }
    if (!was_moved || own.size() == 1) return;
  }
  // The drop is wedged. If it is not clear, it goes back to its place on one of the bodies.
  const auto is_clear = [&](Vec2 point, bool of_all) {
    return std::all_of(own.begin(), own.end(), [&](const Contact& each) {
      return !(of_all || bodies[each.body].is_static) || gap_of(each, point) > clearance / 8;
    });
  };
  // If it is being crushed, the static bodies at least hold it.
  for (const bool of_all : {true, false}) {
    if (is_clear(drop.at, of_all)) return;
    for (const Contact& contact : own) {
      const Vec2 carried = bodies[contact.body].carried(before);
      if (!is_clear(carried, of_all)) continue;
      drop.at = carried;
      return;
    }
  }
}

}  // namespace tumble::physics
