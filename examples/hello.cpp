// Tap to drop a ball; the bin counts what it catches.
#include <tumble/tumble.hpp>

int main(int argc, char** argv) {
  tumble::Game game{{.size = {750, 1334}, .gravity = {0, -980}}};
  game.scene("level", [](tumble::Scene& scene) {
    auto score = scene.label({.text = "Tap to drop a ball", .at = {375, 1200}});
    scene.chain({.points = {{50, 700}, {450, 500}}, .width = 8});
    auto bin = scene.rect({.at = {600, 150}, .size = {240, 80}, .body = tumble::sensor});
    bin.on_touch("ball", [score, caught = 0](tumble::Actor ball) mutable {
      ball.remove();
      score.set_text(tumble::formatted("Caught {}", ++caught));
    });
    scene.on_tap([&scene](tumble::Vec2 at) {
      scene.circle(
          {.at = at, .radius = 32, .color = "#e4572e", .body = tumble::dynamic, .tag = "ball"});
    });
  });
  return game.run(argc, argv);
}
