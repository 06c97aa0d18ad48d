#include "rope/view/workshop_game.hpp"

#include "rope/rules/attempt.hpp"
#include "rope/rules/levels.hpp"
#include "rope/view/creature.hpp"
#include "rope/view/rope_nodes.hpp"
#include "rope/view/scenery.hpp"

namespace rope {
namespace {

constexpr const char* blank = R"({"format": 1, "game": "rope", "pieces": [
  {"type": "pin", "at": [4, 14]},
  {"type": "candy", "at": [4, 11]},
  {"type": "mouth", "at": [4, 2]}]})";

void draw_at_rest(Scene& scene, const Node& parent, const tumble::Level& level) {
  const auto candy = std::find_if(level.pieces.begin(), level.pieces.end(),
                                  [](const Piece& piece) { return kind_of(piece) == Kind::candy; });
  const bool has_candy = candy != level.pieces.end();
  for (const Piece& piece : level.pieces) {
    const Vec2 at = center_of(piece);
    add_piece(scene, parent, piece);
    if (kind_of(piece) == Kind::mouth)
      Creature{scene, parent, at}.show(Mood::waiting, has_candy ? center_of(*candy) : -at * 9);
    // With no candy there are no ropes, as in the palette, and a weight covers its pin.
    if (kind_of(piece) == Kind::weight && !has_candy) add_weight(scene, parent, at);
    if (holds_rope(kind_of(piece)) && !has_candy)
      add_pin(scene, parent, kind_of(piece), at).set_rotation(static_cast<float>(piece.turn));
  }
  if (has_candy) RopeNodes{scene, parent, level}.show(RopeAttempt{level}.poses());
}

/// A rope is at least as long as the way to the candy.
std::optional<double> least_value(const tumble::Level& level, const Piece& piece,
                                  const std::string& field) {
  if (field != "length" || !holds_rope(kind_of(piece))) return std::nullopt;
  const Vec2 pin = kind_of(piece) == Kind::rail
                       ? place_on_rail(piece, field_of(piece, "start") * cell)
                       : center_of(piece);
  for (const Piece& other : level.pieces) {
    if (kind_of(other) == Kind::candy) return distance(pin, center_of(other)) / cell;
  }
  return 0;
}

}  // namespace

tumble::kit::WorkshopGameDef workshop_game(const tumble::kit::Puzzle& puzzle) {
  const auto is_block = [](const Piece& piece) {
    return kind_of(piece) == Kind::wall && field_of(piece, "shape") == 0;
  };
  return {.title = "Sweet Drop",
          .draw = draw_at_rest,
          .play = [puzzle](const tumble::kit::Trial& trial) { puzzle.play(trial); },
          .blank = blank,
          .levels = level_files(),
          .hero = "candy",
          .is_painted = is_block,
          .least_value = least_value};
}

}  // namespace rope
