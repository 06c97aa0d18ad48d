// A platformer character. The arrow keys run and Space jumps: hold it to jump higher.
#include <tumble/tumble.hpp>

int main(int argc, char** argv) {
  using tumble::Cell;
  using tumble::Key;
  using tumble::Vec2;
  const auto is_solid = [](Cell tile) {
    constexpr std::array<std::string_view, 8> rows{"####################", "#.....#......###...#",
                                                   "#.....#............#", "#..................#",
                                                   "#.........###......#", "#..................#",
                                                   "#..###..........####", "#..................#"};
    const Cell last{19, 7};
    return rows.at(static_cast<std::size_t>(std::clamp(tile.y, 0, last.y)))
               .at(static_cast<std::size_t>(std::clamp(tile.x, 0, last.x))) == '#';
  };

  tumble::Game game{{.size = {640, 400}}};
  game.scene("room", [&](tumble::Scene& scene) {
    scene.canvas({.draw = [is_solid](tumble::Pen& pen) {
      for (int i = 0; i < 20 * 13; ++i) {
        const Vec2 corner = Vec2{i % 20, i / 20} * 32;
        if (is_solid({i % 20, i / 20})) pen.rect({corner, corner + Vec2{31, 31}}, "#8a6f4d", 4);
      }
    }});
    auto& mover = scene.keep<tumble::physics::Mover>(tumble::physics::MoverDef{.at = {80, 32}});
    const auto hero = scene.rect({.size = {24, 30}, .corner_radius = 6, .color = "#e4572e"});
    hero.set_anchor({0.5F, 0});
    hero.teleport(mover.position());
    scene.on_key([&mover](Key key, bool down) {
      if (key == Key::space) down ? mover.press_jump() : mover.release_jump();
    });
    scene.on_tick([&, hero] {
      mover.step((game.held(Key::right) ? 240.0F : 0) - (game.held(Key::left) ? 240.0F : 0),
                 is_solid);
      hero.set_position(mover.position());
    });
  });
  return game.run(argc, argv);
}
