#pragma once

#include <tumble/levels/proof.hpp>

#include "chick/rules/level_bodies.hpp"
#include "chick/rules/slip.hpp"

// Lines that take no thought, as the pen would draw them.
namespace chick {

enum class Trick { nothing, ring, roof, dome };

inline bool wins(const Level& level, const std::vector<Vec2>& places) {
  const LevelBodies level_bodies{level};
  physics::Nib nib = level_bodies.nib();
  for (const Vec2 place : places)
    nib.head_for(level_bodies.world, level_bodies.area.nearest(place));
  return replay(rules(), level, {{0, draw, values_of(nib.points())}}).won();
}

inline std::vector<Vec2> trick_line(Trick trick, Rect chicks, float size) {
  const Vec2 radii = chicks.size() / 2 + Vec2{size, size};
  const Vec2 center = chicks.center();
  if (trick == Trick::roof)
    return {center + radii * Vec2{-1.5F, 1}, center + radii * Vec2{1.5F, 1}};
  std::vector<Vec2> line;
  const int reach = trick == Trick::ring ? 185 : 90;
  for (int angle = -reach; angle <= reach; angle += 5)
    line.push_back(center + tumble::direction(static_cast<float>(90 + angle)) * radii);
  return line;
}

/// At any of three sizes round the chicks; or for `nothing`, as a dash in any corner.
inline bool wins(const Level& level, Trick trick) {
  if (trick == Trick::nothing) {
    const Vec2 far = area_of(level).max - Vec2{30, 10};
    const std::array corners{Vec2{10, 10}, Vec2{far.x, 10}, Vec2{10, far.y}, far};
    return std::any_of(corners.begin(), corners.end(), [&](Vec2 at) {
      return wins(level, {at, at + Vec2{20, 0}});
    });
  }
  std::optional<Rect> chicks;
  for (const Piece& piece : level.pieces) {
    const Vec2 at = start_of(piece);
    if (kind_of(piece) == Kind::chick) chicks = chicks.value_or(Rect{at, at}).including(at);
  }
  constexpr std::array sizes{55.0F, 85.0F, 125.0F};
  return std::any_of(sizes.begin(), sizes.end(), [&](float size) {
    return wins(level, trick_line(trick, chicks.value(), size));
  });
}

/// How many of so many copies of the moves, each 10 px off, still win.
inline int copies_that_win(const Level& level, const tumble::Moves& moves, int copies,
                           int seed = 0) {
  tumble::Random hand{static_cast<std::uint64_t>(seed)};
  int won = 0;
  for (int i = 0; i < copies; ++i)
    won += replay(rules(), level, slip(moves, 10, hand)).won() ? 1 : 0;
  return won;
}

}  // namespace chick
