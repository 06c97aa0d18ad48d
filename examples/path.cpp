// Path finding. Tap a cell to turn it to mud, to wall, and back; the cheapest path across updates.
#include <tumble/tumble.hpp>

int main(int argc, char** argv) {
  using tumble::Cell;
  using tumble::Vec2;
  tumble::nav::PathFinder finder{{10, 16}};
  for (int x = 0; x < 8; ++x) finder.set_cost({x, 7}, tumble::nav::blocked);
  const auto center = [](Cell cell) { return Vec2{cell.x, cell.y} * 75 + Vec2{37.5F, 37.5F}; };

  tumble::Game game{{.size = {750, 1200}}};
  game.scene("maze", [&](tumble::Scene& scene) {
    scene.canvas({.draw = [&](tumble::Pen& pen) {
      for (int i = 0; i < 10 * 16; ++i) {
        const Cell cell{i % 10, i / 10};
        const float cost = finder.cost(cell);
        const char* color = cost == 1 ? "#fffdf6" : cost == 5 ? "#c9a66b" : "#29335c";
        pen.rect(tumble::Rect::around(center(cell), {70, 70}), color, 8);
      }
      if (const auto path = finder.find({0, 0}, {2, 15})) {
        for (const Cell cell : path->cells) pen.circle(center(cell), 14, "#e4572e");
      } else {
        pen.text("No path", {375, 1100}, 80, "#e4572e");
      }
    }});
    scene.on_tap([&](Vec2 at) {
      const Cell cell{std::clamp(static_cast<int>(at.x / 75), 0, 9),
                      std::clamp(static_cast<int>(at.y / 75), 0, 15)};
      const float cost = finder.cost(cell);
      finder.set_cost(cell, cost == 1 ? 5 : cost == 5 ? tumble::nav::blocked : 1);
    });
  });
  return game.run(argc, argv);
}
