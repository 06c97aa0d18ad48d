// A car on sprung wheels, and a camera that follows it. Steer with the arrows; try --debug.
#include <tumble/tumble.hpp>

using namespace tumble;

namespace {

void add_hills(Scene& scene) {
  std::vector<Vec2> hills{{-200, 900}};
  for (int x = -200; x <= 6000; x += 40) {
    hills.emplace_back(x, 150 + 50 * math::sin(x * 0.4) + 25 * math::sin(x * 0.93));
  }
  hills.emplace_back(6000, 900);
  scene.chain({.points = hills, .width = 6, .color = "#669b5b"});
}

void build(Game& game, Scene& scene) {
  add_hills(scene);
  const Actor car = scene.polygon(
      {.at = {200, 330},
       .points = {{-80, -15}, {80, -15}, {80, 12}, {35, 18}, {15, 48}, {-50, 48}, {-80, 12}},
       .color = "#e4572e",
       .outline = {.width = 4},
       .body = dynamic});
  for (const float side : {-50.0F, 50.0F}) {
    const Actor wheel =
        scene.circle({.at = {200 + side, 305}, .radius = 22, .body = BodyDef{.friction = 2}});
    scene.rect({.size = {26, 6}, .color = "#f3e9d2", .parent = wheel});
    const physics::Joint axle = scene.world().wheel({.body = wheel, .to = car});
    scene.on_tick([&game, axle] {
      const float speed = game.held(Key::right) ? -1400.0F : game.held(Key::left) ? 1400.0F : 0.0F;
      axle.set_motor(physics::Motor{.speed = speed, .strength = 90000});
    });
  }
  scene.camera().follow(car, {.offset = {200, 100}, .lag = 0.2F});
  scene.label({.text = "Drive with the arrow keys", .at = {640, 660}, .parent = scene.hud()});
}

}  // namespace

int main(int argc, char** argv) {
  Game game{{.title = "Car", .size = {1280, 720}, .fit = Fit::expand, .gravity = {0, -980}}};
  game.scene("hills", [&game](Scene& scene) { build(game, scene); });
  return game.run(argc, argv);
}
