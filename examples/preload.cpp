// A loading screen. The assets load a little each frame, as 16-bit textures that take half the
// usual memory.
#include <tumble/tumble.hpp>

int main(int argc, char** argv) {
  tumble::Game game{{.size = {750, 500}, .assets = "example-assets"}};
  game.scene("loading", [&game](tumble::Scene& scene) {
    auto bar = scene.rect({.at = {375, 250}, .corner_radius = 12});
    scene.preload({.assets = {"meadow.tmx", "blob.json", "digits.fnt", "fire.plist", "sun.png"},
                   .textures = tumble::TextureDef{.format = tumble::PixelFormat::rgba4444},
                   .on_progress =
                       [bar](float share) {
                         bar.set_size({600 * share, 24});
                       },
                   .on_done = [&game] { game.go("loaded"); }});
  });
  game.scene("loaded", [&game](tumble::Scene& scene) {
    scene.sprite({.image = "sun.png", .at = {375, 380}});
    auto memory = scene.label({.at = {375, 240}});
    scene.on_tick([&game, memory] {
      memory.set_text(
          tumble::formatted("{} KiB of textures", game.assets().texture_memory() / 1024));
    });
    scene.button({.text = "Free what is not shown", .at = {375, 120}, .on_tap = [&game] {
                    game.assets().unload_all();
                  }});
  });
  return game.run(argc, argv);
}
