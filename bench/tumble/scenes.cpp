// The benchmark's scenes. Their things are spread by arithmetic, so that each peer has the very
// same.
#include <tumble/tumble.hpp>

namespace {

using namespace tumble;

constexpr const char* image = "sprites/sprite.png";

Vec2 place_of(int i) { return {100 + i * 37 % 601, 100 + i * 53 % 401}; }

void add_sprites(Scene& scene, int count, Vec2 offset, float pace) {
  for (int i = 0; i < count; ++i) {
    scene.sprite({.image = image,
                  .at = place_of(i) + offset,
                  .velocity = Vec2{i % 19 - 9, i % 17 - 8} * pace,
                  .spin = static_cast<float>(1 + i % 360) * pace});
  }
}

void sprites(Scene& scene, int count) { add_sprites(scene, count, {}, 1); }
void large_sprites(Scene& scene, int count) {
  sprites(scene, count);
  for (const Node& sprite : scene.root().children()) sprite.set_scale(8);
}
void moving_away(Scene& scene, int count) { add_sprites(scene, count, {2000, 0}, 1); }

void resting(Scene& scene, int count) {
  add_sprites(scene, count, {}, 0);
  add_sprites(scene, 1, {}, 1);
}

void away(Scene& scene, int count) {
  add_sprites(scene, count, {2000, 0}, 0);
  scene.camera().set_velocity({0, 1});
}

/// A pile, a twentieth as many wide, that never sleeps.
void circles(Scene& scene, int count) {
  const int columns = count / 25;
  const auto width = static_cast<float>(columns * 10);
  scene.world().set_gravity({0, -320});
  for (const Rect wall :
       {Rect{{-20, -20}, {width + 20, 0}}, {{-20, 0}, {0, 600}}, {{width, 0}, {width + 20, 600}}})
    scene.world().rect({.at = wall.center(), .size = wall.size(), .body = static_body});
  for (int i = 0; i < count; ++i) {
    const int row = i / columns;
    const Vec2 at{4.5F + static_cast<float>(i % columns * 10 + row % 2), 5 + row * 9};
    scene.circle({.at = at,
                  .radius = 4.5F,
                  .color = Color{},
                  .image = image,
                  .body = BodyDef{.friction = 0.2F, .can_sleep = false}});
  }
}

void particles(Scene& scene, int count) {
  scene.particles({.emitter = {.max_particles = count,
                               .life = {1},
                               .angle = {0, 180},
                               .speed = {150, 100},
                               .gravity = {0, -100},
                               .start_size = {4},
                               .start_color = {Color{}},
                               .end_color = {Color{255, 0, 0}}},
                   .image = image,
                   .at = {400, 300}});
}

void ropes(Scene& scene, int count) {
  scene.world().set_gravity({0, -320});
  for (int i = 0; i < count; ++i) {
    const Vec2 pin{200 + i % 20 * 20, 590 - i / 20 * 30};
    const Actor load = scene.circle({.at = pin + Vec2{150, 0},
                                     .radius = 2,
                                     .color = Color{},
                                     .image = image,
                                     .body = BodyDef{.filter = {.mask = 0}}});
    scene.rope({.from = pin, .to = load, .links = 30, .width = 1, .color = Color{}});
  }
}

/// Each tick makes them all, puts them in another order, and removes the last tick's.
void churn(Scene& scene, int count) {
  scene.on_tick([&scene, count] {
    const std::vector<Node> old = scene.find_all("passing");
    for (int i = 0; i < count; ++i)
      scene.sprite({.image = image, .at = place_of(i), .tag = "passing"}).set_z(i * 37 % 601);
    for (const Node& node : old) node.remove();
  });
}

}  // namespace

int main(int argc, char** argv) {
  Game game{{.title = "Benchmark", .size = {800, 600}, .background = "#000000"}};
  game.option({"scene", "NAME",
               "sprites, large_sprites, resting, away, moving_away, circles, particles, ropes, "
               "churn, or a map's file"});
  game.option({"count", "N", "How many things it has"});
  for (const auto& [name, build] : {std::pair{"sprites", &sprites},
                                    {"large_sprites", &large_sprites},
                                    {"resting", &resting},
                                    {"away", &away},
                                    {"moving_away", &moving_away},
                                    {"circles", &circles},
                                    {"particles", &particles},
                                    {"ropes", &ropes},
                                    {"churn", &churn}}) {
    game.scene(name, [&game, build = build](Scene& scene) {
      build(scene, std::stoi(game.argument("count").value_or("0")));
    });
  }
  game.scene("map", [&game](Scene& scene) {
    scene.tile_map({.file = game.argument("scene").value_or("")});
    scene.camera().set_velocity({15, 10});
  });
  game.on_start([&game] {
    const std::string name = game.argument("scene").value_or("sprites");
    game.go(name.ends_with(".tmx") ? "map" : name);
  });
  return game.run(argc, argv);
}
