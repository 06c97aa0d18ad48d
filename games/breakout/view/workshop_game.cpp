#include "breakout/view/workshop_game.hpp"

#include "breakout/rules/level_set.hpp"
#include "breakout/view/bricks_view.hpp"

namespace breakout {
namespace {

using tumble::Level;
using tumble::Piece;

constexpr const char* blank = R"({"format": 1, "game": "breakout", "pieces": [
  {"type": "brick", "at": [3, 12], "size": [8, 1], "color": "orange"}]})";

void draw_at_rest(Scene& scene, const Node& parent, const Level& level) {
  const auto place = [](int x, int y) { return (Vec2{x, y} + Vec2{0.5F, 0.5F}) * brick_size; };
  const Layout layout = layout_of(level);
  for (int cell = 0; cell < cell_count; ++cell) {
    const auto& brick = layout[static_cast<std::size_t>(cell)];
    if (!brick) continue;
    const BrickLook look{scene, parent};
    look.show(*brick, cell);
    look.node.teleport(place(cell % columns, cell / columns - rows + level.rows));
  }
  for (const Piece& piece : level.pieces) {
    for (int i = 0; piece.type == "bonus" && i < piece.size.x * piece.size.y; ++i) {
      const Badge badge{scene, parent,
                        place(piece.at.x + i % piece.size.x, piece.at.y + i / piece.size.x)};
      badge.show(static_cast<Bonus>(static_cast<int>(tumble::value_of(piece.fields, "kind"))));
      badge.node.set_scale(0.56F);
      badge.node.set_z(item_layer);
    }
  }
}

std::string about_proof(const Level& level) {
  const bool by_bot = level.proof && !level.proof->moves.empty() &&
                      level.proof->moves[0].type == static_cast<int>(MoveKind::bot);
  return by_bot ? "cleared by the paddle bot" : "replayed on this device";
}

}  // namespace

tumble::kit::WorkshopGameDef workshop_game(std::function<void(const tumble::kit::Trial&)> play) {
  return {.title = "Breakout",
          .draw = draw_at_rest,
          .play = std::move(play),
          .blank = blank,
          .levels = level_files(),
          .is_painted = [](const Piece& /*piece*/) { return true; },
          .about_proof = about_proof};
}

}  // namespace breakout
