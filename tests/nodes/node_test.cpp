#include "support/playing.hpp"

namespace tumble {
namespace {

TEST(Node, IsPlacedByItsAncestors) {
  Playing p;
  const Node arm = p.scene.group({.at = {100, 100}, .rotation = 90});
  arm.set_scale(2);
  const Node hand = p.scene.rect({.at = {10, 0}, .size = {8, 4}, .parent = arm});
  hand.set_anchor({0, 0});
  EXPECT_TRUE(near(hand.to_world({}), {100, 120}));
  EXPECT_TRUE(near(hand.to_local({100, 130}), {5, 0}));
  EXPECT_EQ(hand.bounds(), (Rect{{92, 120}, {100, 136}}));
}

TEST(Node, OrdersChildrenByZAndThenAge) {
  Playing p;
  const Node a = p.scene.group({.z = 1});
  const Node b = p.scene.group();
  const Node gone = p.scene.group();
  const Node c = p.scene.group({.z = -1});
  gone.remove();
  const Node d = p.scene.group();  // In the freed slot.
  EXPECT_THAT(p.scene.root().children(), ElementsAre(c, b, d, a));
  a.set_z(0);
  b.set_parent(c);
  b.set_parent(p.scene.root());
  EXPECT_THAT(p.scene.root().children(), ElementsAre(c, a, d, b));
  EXPECT_THAT(c.children(), IsEmpty());
}

TEST(Node, MovesAndSpinsSteadily) {
  Playing p;
  const Node node = p.scene.group({.velocity = {60, -30}, .spin = 7200});
  p.test.wait(1);
  EXPECT_TRUE(near(node.position(), {60, -30}));
  EXPECT_NEAR(node.rotation(), 7200, 0.1F);
  p.test.wait(600);
  EXPECT_LT(node.rotation(), 50000);
  EXPECT_NEAR(std::remainder(node.rotation(), 360), 0, 1);
}

TEST(Node, IsFoundOldestFirstWhateverIsRetaggedReparentedOrRemoved) {
  Playing p;
  const Node shelf = p.scene.group();
  const std::vector<std::string> tags{"", "a", "b", "c"};
  Random random{5};
  std::vector<Node> by_age;
  for (int round = 0; round < 500; ++round) {
    by_age.push_back(p.scene.group({.tag = random.pick(tags)}));
    random.pick(by_age).set_parent(random.chance(0.5F) ? shelf : p.scene.root());
    const std::string tag = random.pick(tags);
    random.pick(by_age).set_tag(tag);
    if (random.chance(0.9F)) random.pick(by_age).remove();
    std::erase_if(by_age, [](const Node& node) { return !node.alive(); });
    std::vector<Node> expected = by_age;
    std::erase_if(expected, [&tag](const Node& node) { return tag.empty() || node.tag() != tag; });
    ASSERT_EQ(p.scene.find_all(tag), expected);
    ASSERT_EQ(p.scene.find(tag), expected.empty() ? Node{} : expected[0]);
  }
}

TEST(Node, IsFoundByTagAndKeepsItsData) {
  Playing p;
  const Node first = p.scene.group({.tag = "star"});
  const Node second = p.scene.label({.tag = "moon"});
  second.set_tag("star");
  second.data() = 5;
  EXPECT_THAT(p.scene.find_all("star"), ElementsAre(first, second));
  first.remove();
  EXPECT_EQ(std::any_cast<int>(p.scene.find("star").data()), 5);
  EXPECT_FALSE(p.scene.find("moon").alive());
}

TEST(Node, TakesItsChildrenAndCallbacksWithIt) {
  Playing p;
  const Node parent = p.scene.group();
  const Node child = p.scene.group({.parent = parent});
  std::string log;
  child.on_tick([&] { log += "tick "; });
  child.own(p.scene.every(0.01F, [&] { log += "timer "; }));
  child.run(act::sequence({act::delay(0.01F), act::call([&] { log += "action "; })}));
  child.on_remove([&] { log += formatted("gone from {}", child.position().x); });
  parent.remove();
  p.test.step(3);
  EXPECT_EQ(log, "gone from 0");
  EXPECT_FALSE(child.alive());
}

TEST(Node, ThatIsStaleIsAnErrorThatSaysWhy) {
  Playing p;
  p.game.scene("second", [](Scene& /*scene*/) {});
  const Node star = p.scene.circle({.radius = 5, .tag = "star"});
  p.test.step(311);
  star.remove();
  const Label label = p.scene.label({});  // In the same slot.
  EXPECT_EQ(error_of([&] { star.set_position({}); }),
            "this circle (\"star\") was removed on tick 311");
  p.game.go("second");
  p.test.step();
  EXPECT_EQ(error_of([&] { label.set_text("x"); }), "this node belonged to a scene that is gone");
  EXPECT_NO_THROW(label.remove());
}

TEST(Node, RefusesWhatWouldBreakTheTree) {
  Playing p;
  Playing other;
  Node deepest = p.scene.group();
  const Node top = deepest;
  for (int depth = 1; depth < 128; ++depth) deepest = p.scene.group({.parent = deepest});
  EXPECT_THAT(error_of([&] { p.scene.group({.parent = deepest}); }), HasSubstr("at most 128 deep"));
  const Node loose = other.scene.group();
  EXPECT_THAT(error_of([&] { loose.set_parent(other.scene.group({.parent = loose})); }),
              HasSubstr("inside itself"));
  EXPECT_THAT(error_of([&] { loose.set_parent(top); }), HasSubstr("same scene"));
  EXPECT_THAT(error_of([&] { p.scene.root().remove(); }), HasSubstr("cannot be removed"));
}

TEST(Node, IsNotLeftBehindByADefinitionThatIsRefused) {
  Playing p;
  EXPECT_EQ(error_of([&] { p.scene.group({.at = {0, NAN}}); }), "position is not a number (NaN)");
  EXPECT_THAT(error_of([&] { p.scene.circle({.radius = 0, .body = dynamic}); }),
              HasSubstr("radius"));
  EXPECT_THAT(error_of([&] { p.scene.sprite({.image = "none.png"}); }),
              HasSubstr("none.png: no such asset"));
  EXPECT_THAT(p.scene.root().children(), IsEmpty());
}

TEST(Label, MeasuresTextFromTheFontsOwnAdvances) {
  Playing p;
  const auto size = [&](const char* text) {
    return p.scene.label({.text = text, .font_size = 100}).size();
  };
  EXPECT_TRUE(near(size("星星"), {200, 125}));
  EXPECT_TRUE(near(size("星\n星星星\n"), {300, 375}));
  EXPECT_LT(size("AV").x, size("A").x + size("V").x - 1);
  EXPECT_EQ(size("").x, 0);
}

TEST(Camera, MapsBetweenScreenAndWorld) {
  Playing p;
  const Camera camera = p.scene.camera();
  EXPECT_EQ(camera.screen_to_world({10, 20}), Vec2(10, 20));
  camera.set_position({1000, 0});
  camera.set_zoom(2);
  camera.set_rotation(90);
  EXPECT_TRUE(near(camera.screen_to_world({300, 150}), {1000, 50}));
  EXPECT_TRUE(near(camera.world_to_screen({1000, 50}), {300, 150}));
}

TEST(Camera, FollowsItsTargetButStaysInsideTheLevel) {
  Playing p;
  const Node hero = p.scene.group({.at = {500, 10}});
  const Connection following =
      p.scene.camera().follow(hero, {.within = Rect{{0, 0}, {1000, 1000}}});
  p.test.step();
  EXPECT_TRUE(near(p.scene.camera().position(), {500, 150}));
  hero.set_position({990, 600});
  p.test.step();
  EXPECT_TRUE(near(p.scene.camera().position(), {800, 600}));
  hero.remove();
  EXPECT_FALSE(following.active());

  p.scene.camera().follow(p.scene.group({.at = {1800, 600}}), {.lag = 0.5F});
  p.test.wait(0.5F);
  EXPECT_NEAR(p.scene.camera().position().x, 1800 - 1000 / std::exp(1), 1);
}

}  // namespace
}  // namespace tumble
