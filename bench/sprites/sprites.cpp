// 100,000 sprites that move and spin. main.lua is the same scene in LÖVE.
#include <tumble/app/game.hpp>

int main(int argc, char** argv) {
  tumble::Game game{{.title = "Sprites", .size = {800, 600}, .background = "#000000"}};
  game.scene("swarm", [](tumble::Scene& scene) {
    // Spread by arithmetic, so that both engines have the very same sprites. None leaves the
    // window.
    for (int i = 0; i < 100000; ++i) {
      scene.sprite({.image = "sprite.png",
                    .at = {100 + i * 37 % 601, 100 + i * 53 % 401},
                    .velocity = {i % 19 - 9, i % 17 - 8},
                    .spin = static_cast<float>(1 + i % 360)});
    }
  });
  return game.run(argc, argv);
}
