#include "support/playing.hpp"

namespace tumble {
namespace {

struct Pointers : testing::Test, Playing {
  Pointers() { scene.on_pointer(logger("scene")); }

  std::function<void(const Pointer&)> logger(const std::string& name) {
    return [this, name](const Pointer& pointer) {
      constexpr std::array phases{"down", "move", "up", "cancel", "hover"};
      log += formatted("{}:{}{} ", name, phases.at(pointer.phase), pointer.id);
      last = pointer;
    };
  }

  Node listener(const std::string& name, int z = 0) {
    Node node = scene.circle({.at = {100, 100}, .radius = 50, .z = z});
    node.on_pointer(logger(name));
    return node;
  }

  std::string log;
  Pointer last;
};

TEST_F(Pointers, StayWithTheTopmostNodeTheyBeganOn) {
  listener("top", 1);
  listener("under");
  scene.rect({.at = {100, 100}, .size = {200, 200}, .z = 2});  // It does not listen.
  test.move({5, 5});
  test.press({100, 100}, 1);
  test.press({145, 145}, 2);  // Inside the circle's box only.
  test.move({390, 290}, 1);
  test.release({100, 100}, 2);
  test.release({390, 290}, 1);
  EXPECT_EQ(log, "scene:hover0 top:down1 scene:down2 top:move1 scene:up2 top:up1 ");
}

TEST_F(Pointers, GetExactlyOneCancelWhateverIsLost) {
  game.scene("menu", [](Scene& /*scene*/) {});
  const std::vector<std::function<void(const Node&)>> losses{
      [](const Node& node) { node.remove(); }, [](const Node& node) { node.parent().remove(); },
      [](const Node& node) { node.parent().set_visible(false); },
      [&](const Node& node) {
        test.set_focus(false);
        node.remove();
        test.set_focus(true);
      },
      [&](const Node& /*node*/) {
        game.push("menu");
        test.step();
        game.pop();
      }};
  for (const auto& lose : losses) {
    const Node node = listener("node");
    node.set_parent(scene.group());
    node.on_pointer([node](const Pointer& /*pointer*/) { node.set_rotation(5); });  // Still alive.
    log.clear();
    test.press({100, 100}, 1);
    lose(node);
    test.step();
    test.move({101, 100}, 1);
    test.release({101, 100}, 1);
    node.remove();
    EXPECT_EQ(log, "node:down1 node:cancel1 ");
  }
}

TEST_F(Pointers, SeeTheWorldThroughTheCameraAndTheHudDirectly) {
  scene.camera().set_position({1200, 150});
  test.press({10, 20});
  EXPECT_EQ(last.at, Vec2(1010, 20));
  EXPECT_EQ(last.screen, Vec2(10, 20));
  test.release({10, 20});
  scene.add_camera({.at = {-500, 0}, .zoom = 2, .viewport = {{300, 200}, {400, 300}}});
  test.tap({360, 250});
  EXPECT_EQ(last.at, Vec2(-495, 0));
  listener("hud").set_parent(scene.hud());
  test.press({110, 100});
  EXPECT_EQ(last.at, Vec2(110, 100));
  EXPECT_THAT(log, testing::EndsWith("hud:down0 "));
}

TEST_F(Pointers, MakeTapsAndSwipes) {
  std::string gestures;
  scene.on_tap([&](Vec2 at) { gestures += formatted("tap {} ", at.x); });
  scene.on_swipe([&](Vec2 from, Vec2 to) { gestures += formatted("{}>{} ", from.x, to.x); });
  test.tap({5, 5});
  test.press({10, 5});
  test.move({90, 5});
  test.move({90, 5});
  test.release({10, 5});
  EXPECT_EQ(gestures, "tap 5 10>90 90>10 ");
}

}  // namespace
}  // namespace tumble
