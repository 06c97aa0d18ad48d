#include "breakout/rules/wall.hpp"

namespace breakout {
namespace {

using tumble::physics::Body;
using tumble::physics::static_body;

template <class Visit>
void each_neighbour(int cell, Visit visit) {
  const int column = cell % columns;
  const int row = cell / columns;
  for (int y = std::max(0, row - 1); y <= std::min(rows - 1, row + 1); ++y) {
    for (int x = std::max(0, column - 1); x <= std::min(columns - 1, column + 1); ++x) {
      if (x != column || y != row) visit(y * columns + x);
    }
  }
}

}  // namespace

Wall::Wall(const Layout& layout, Events& events, tumble::Random& random,
           std::function<bool(Rect)> is_clear)
    : events_(events),
      random_(random),
      is_clear_(std::move(is_clear)),
      bodies_({.make = [this] { return world_.rect({.size = brick_size, .body = static_body}); },
               .on_take = [](Body& body) { body.set_enabled(true); },
               .on_release = [](Body& body) { body.set_enabled(false); }}) {
  const Rect outer = field.grown(256);
  for (const Rect edge :
       {Rect{outer.min, {field.min.x, outer.max.y}}, Rect{{field.max.x, outer.min.y}, outer.max},
        Rect{{outer.min.x, field.max.y}, outer.max}}) {
    world_.rect({.at = edge.center(), .size = edge.size(), .body = static_body});
  }
  for (int cell = 0; cell < cell_count; ++cell) {
    if (const auto& brick = layout[static_cast<std::size_t>(cell)]) place(cell, *brick);
  }
}

void Wall::place(int cell, const Brick& brick) {
  cell_of(cell) = {brick, bodies_.take()};
  cell_of(cell).body.teleport(center_of(cell));
  left_to_break_ += brick.breakable() ? 1 : 0;
}

bool Wall::has_stone() const {
  return std::any_of(slots_.begin(), slots_.end(), [](const Slot& slot) {
    return slot.brick && slot.brick->kind > BrickKind::steel;
  });
}

std::optional<Wall::Hit> Wall::first_hit(Vec2 from, Vec2 heading, float distance,
                                         float radius) const {
  const auto hit = world_.sweep(from, from + heading * distance, radius);
  if (!hit) return std::nullopt;
  const Vec2 center = hit->body.position();
  return Hit{field.contains(center) ? cell_at(center) : -1, hit->normal, hit->fraction * distance};
}

bool Wall::strike(int cell, bool energy) {
  Slot& slot = cell_of(cell);
  if (!slot.brick) return false;
  Brick& brick = *slot.brick;
  if (brick.kind == BrickKind::steel || (!brick.breakable() && !energy)) {
    events_.add(EventType::clanged, center_of(cell), 0, cell);
    return false;
  }
  if (energy || --brick.hits == 0) {
    destroy(cell);
    return true;
  }
  if (brick.kind == BrickKind::healer) busy_ = slot.healing = ticks_in(heal_seconds);
  events_.add(EventType::dented, center_of(cell), 0, cell);
  return true;
}

void Wall::destroy(int cell) {
  const Slot slot = std::exchange(cell_of(cell), {});
  if (!slot.brick) return;
  bodies_.release(slot.body);
  left_to_break_ -= slot.brick->breakable() ? 1 : 0;
  on_break(*slot.brick, cell);
  if (slot.brick->kind == BrickKind::seed) each_neighbour(cell, [this](int next) { grow(next); });
  if (slot.brick->kind != BrickKind::bomb) return;
  events_.add(EventType::exploded, center_of(cell), 0, cell);
  each_neighbour(cell, [this](int next) {
    Slot& near = cell_of(next);
    if (near.brick && near.brick->breakable() && near.fuse == 0) near.fuse = ticks_in(fuse_seconds);
  });
  busy_ = std::max(busy_, ticks_in(fuse_seconds));
}

void Wall::grow(int cell) {
  if (at(cell) || !is_clear_(Rect::around(center_of(cell), brick_size))) return;
  place(
      cell,
      {.color = static_cast<BrickColor>(random_.integer(0, static_cast<int>(BrickColor::purple)))});
  events_.add(EventType::grew, center_of(cell), 0, cell);
}

void Wall::tick() {
  if (busy_ == 0) return;
  --busy_;
  // Every fuse burns before any blast lights more, so that a chain spreads evenly in all
  // directions.
  std::array<bool, cell_count> blasted{};
  for (int cell = 0; cell < cell_count; ++cell) {
    Slot& slot = cell_of(cell);
    blasted[static_cast<std::size_t>(cell)] = slot.fuse == 1;
    if (slot.fuse > 0) --slot.fuse;
    if (!slot.brick || slot.healing == 0) continue;
    --slot.healing;
    if (slot.healing > 0) continue;
    ++slot.brick->hits;
    if (slot.brick->hits < slot.brick->strength) busy_ = slot.healing = ticks_in(heal_seconds);
    events_.add(EventType::healed, center_of(cell), 0, cell);
  }
  for (int cell = 0; cell < cell_count; ++cell) {
    if (blasted[static_cast<std::size_t>(cell)]) destroy(cell);
  }
}

}  // namespace breakout
