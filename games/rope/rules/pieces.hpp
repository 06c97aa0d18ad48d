#pragma once

#include <tumble/levels/rules.hpp>

#include "rope/rules/tuning.hpp"

namespace rope {

/// The kinds of piece, in the same order as the piece types in `rules()`.
enum class Kind {
  candy,
  mouth,
  star,
  pin,
  grab,
  rail,
  bubble,
  puff,
  bouncer,
  spikes,
  portal,
  wall,
  seesaw,
  crate,
  glass,
  weight,
  water
};

/// The types of move. A cut's values are the piece that the rope hangs from, and the place to cut
/// in hundredths of the rope from that piece. A puff's value is its piece. A slide's values are the
/// rail and a distance along it in pixels. A pop has no values.
enum MoveKind { cut, pop, puff, slide };

/// The types of the rope game's events. An event's `piece` is what the candy met or the player
/// used.
enum class EventType {
  cut,
  grabbed,
  starred,
  bubbled,
  popped,
  puffed,
  bounced,
  bumped,
  ported,
  smashed,
  eaten,
  fell,
  knocked,
  cracked,
  splashed
};

// These enums are the `state` of a pose. The pose of a piece that holds a rope also has the rope's
// `lines`, and its opacity as `amount`.
/// The state of a star, a bubble, a pane of glass or the candy.
enum Presence { present, gone, in_bubble };
/// The state of the creature, which is the `mouth` piece.
enum class Mood { waiting, fed, sad };

/// Returns the rope game's rules: its grid, piece types and moves.
const tumble::Rules& rules();

Kind kind_of(const tumble::Piece& piece);
/// Returns whether a piece has a rope to the candy. A weight has a rope of its own.
inline bool holds_rope(Kind kind) {
  return kind == Kind::pin || kind == Kind::grab || kind == Kind::rail;
}
inline bool is_toy(Kind kind) { return kind >= Kind::seesaw && kind <= Kind::glass; }
tumble::Rect area_of(const tumble::Piece& piece);
Vec2 center_of(const tumble::Piece& piece);
float field_of(const tumble::Piece& piece, std::string_view name);
/// Returns the unit vector that a piece points along. An unturned piece points right.
Vec2 facing_of(const tumble::Piece& piece);
/// Returns the length of a rail, bouncer or row of spikes.
float span_of(const tumble::Piece& piece);
/// Returns the point that is `pixels` along a rail from its left or lower end.
Vec2 place_on_rail(const tumble::Piece& rail, float pixels);
/// Returns where a weight starts. Its piece is the pin that it hangs from.
Vec2 start_of_weight(const tumble::Piece& weight);
/// Returns a wall's corners, relative to its centre.
std::vector<Vec2> wall_outline(const tumble::Piece& wall);

}  // namespace rope
