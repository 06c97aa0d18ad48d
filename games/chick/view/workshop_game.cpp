#include "chick/view/workshop_game.hpp"

#include "chick/rules/levels.hpp"
#include "chick/view/birds.hpp"
#include "chick/view/scenery.hpp"

namespace chick {
namespace {

constexpr const char* blank = R"({"format": 1, "game": "chick", "pieces": [
  {"type": "ground", "at": [0, 0], "size": [10, 3]},
  {"type": "chick", "at": [4, 3]},
  {"type": "hole", "at": [4, 13]}]})";

void draw_at_rest(Scene& scene, const Node& parent, const Level& level) {
  for (const Piece& piece : level.pieces) {
    add_piece(scene, parent, piece, level);
    if (kind_of(piece) == Kind::chick)
      ChickView{scene, parent, start_of(piece)}.show({start_of(piece)});
  }
  add_ground_edges(scene, parent, level);
}

}  // namespace

tumble::kit::WorkshopGameDef workshop_game(const tumble::kit::Puzzle& puzzle) {
  return {.title = "Hold the Line",
          .draw = draw_at_rest,
          .play = [puzzle](const tumble::kit::Trial& trial) { puzzle.play(trial); },
          .blank = blank,
          .levels = level_files(),
          .hero = "chick",
          .is_painted = [](const Piece& piece) { return kind_of(piece) == Kind::ground; }};
}

}  // namespace chick
