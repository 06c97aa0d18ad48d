#pragma once

#include <tumble/levels/rules.hpp>

#include "chick/rules/tuning.hpp"

namespace chick {

using tumble::Level;
using tumble::Piece;
using tumble::Rect;
using tumble::Vec2;

/// Returns the chick game's rules: its grid, piece types and move.
const tumble::Rules& rules();

/// The kinds of piece, in the same order as the piece types in `rules()`.
enum class Kind {
  chick,
  hole,
  ground,
  slope,
  spikes,
  saw,
  water,
  boulder,
  no_draw,
  guide,
  seesaw,
  crate,
  glass
};
inline bool is_toy(Kind kind) { return kind >= Kind::seesaw; }

/// The type of the game's only move, which draws the line. Its values are each point's x and y.
inline constexpr int draw = 0;

/// The types of the chick game's events.
enum class EventType {
  drawn,
  emerged,
  shoved,
  thudded,
  counted,
  hurt,
  splashed,
  fell,
  vanished,
  saved,
  cracked
};

/// The `state` of a pane of glass that has broken.
inline constexpr int broken = 1;

/// The `state` of a chick's pose.
enum class Mood { calm, frightened, hurt, cheering };

/// The `state` of an enemy's pose. An attempt lists the pieces' poses first, then the line's, whose
/// `amount` is the seconds that are left, and then each enemy's.
enum class EnemyState { hidden, emerging, chasing, winding_up, lunging, recoiling };

Kind kind_of(const Piece& piece);
Rect area_of(const Piece& piece);
Rect area_of(const Level& level);
/// Returns the radius of a round piece: a chick, hole, saw or boulder.
float radius_of(const Piece& piece);
/// Returns the corners of ground, a slope, a toy or the box round spikes. They are turned and
/// flipped as the piece is, and relative to the middle of its area.
std::vector<Vec2> outline_of(const Piece& piece);
/// Returns where a chick or a boulder starts, which is resting on the bottom of its cells.
Vec2 start_of(const Piece& piece);
/// How many ticks a hole or a boulder waits.
int delay_of(const Piece& piece);
int enemies_of(const Piece& hole);

/// Returns the length of line that the level allows, in design pixels.
float ink_of(const Level& level);
int stars_for(float length, const Level& level);

std::vector<int> values_of(std::span<const Vec2> points);
std::vector<Vec2> points_of(const tumble::Move& move);

}  // namespace chick
