#include "support/studio.hpp"

namespace tumble {
namespace {

constexpr int crowd = 5000;

Node add(Studio& studio, Random& random, int n, const Node& parent = {}) {
  const float x = random.range(-100, 500);
  const Vec2 at{x, random.range(-100, 400)};
  const float rotation = random.range(0, 360);
  const Node node =
      n / 700 % 2 == 0
          ? Node{studio.scene.sprite(
                {.image = "dot.png", .at = at, .rotation = rotation, .parent = parent})}
          : Node{studio.scene.rect(
                {.at = at, .size = {7, 3}, .rotation = rotation, .color = red, .parent = parent})};
  node.set_anchor({0.2F, 1.5F});
  node.set_scale({-1, 1.5F});
  return node;
}

int unlike(const Image& a, const Image& b) {
  int count = 0;
  for (std::size_t i = 0; i < a.pixels.size(); ++i)
    count += alike(a.pixels[i], b.pixels[i], 6) ? 0 : 1;
  return count;
}

TEST(Crowds, ThatLookAlikeAreDrawnJustAsThoseThatDoNot) {
  std::vector<Image> shots;
  for (const bool each_alone : {false, true}) {
    Studio studio;
    studio.write("dot.png", plain(4, 4, green));
    Random random;
    const Node parent = studio.scene.group({.at = {30, -40}, .rotation = 20});
    parent.set_opacity(0.8F);
    for (int n = 0; n < crowd; ++n) {
      const Node node = add(studio, random, n, parent);
      node.set_spin(200);
      if (each_alone) node.set_layers(1);
    }
    studio.test.step(3);
    shots.push_back(Shot{studio.game, 0.5F}.image);
  }
  EXPECT_LE(unlike(shots[0], shots[1]), 4);
}

/// Draws a crowd that spills over every edge. With `is_mixed`, no draw call has quads of one kind.
Image shot_of_crowd(const std::function<Node(Scene&)>& make, bool is_turned, bool is_mixed) {
  Studio studio;
  Image picture = plain(8, 8, green);
  for (std::size_t i = 0; i < picture.pixels.size(); i += 3) picture.pixels[i] = red.faded(0.5F);
  studio.write("dot.png", picture);
  Random random;
  if (is_mixed) studio.scene.polygon({.points = {{0, 0}, {1, 0}, {0, 1}}, .color = "#000000"});
  for (int n = 0; n < 1500; ++n) {
    const Node node = make(studio.scene);
    const int x = random.integer(-10, 810);
    node.teleport(Vec2{x, random.integer(-10, 610)} / 2);
    node.set_rotation(is_turned ? random.range(0, 360) : 0);
  }
  studio.test.step(2);
  return Shot{studio.game}.image;
}

TEST(Crowds, OfOneKindAreDrawnJustAsMixedOnes) {
  const auto sprite = [](Vec2 scale) {
    return [scale](Scene& scene) {
      const Node node = scene.sprite({.image = "dot.png"});
      node.set_scale(scale);
      return node;
    };
  };
  const std::vector<std::function<Node(Scene&)>> kinds{
      sprite({1, 1}),
      sprite({-1, 0.75F}),
      sprite({0.25F, 0.5F}),
      sprite({3, 3}),
      sprite({0, 1}),
      [](Scene& scene) -> Node { return scene.circle({.radius = 3, .color = blue}); },
      [](Scene& scene) -> Node {
        return scene.rect({.size = {6, 0.4F}, .color = red});
      }};
  for (const auto& kind : kinds) {
    for (const bool is_turned : {false, true}) {
      // A triangle's corners are rounded to a 256th of a pixel, so up to that share of the pixels
      // on slanted edges may differ.
      EXPECT_LE(unlike(shot_of_crowd(kind, is_turned, false), shot_of_crowd(kind, is_turned, true)),
                is_turned ? 1500 * 32 / 256 : 0)
          << &kind - kinds.data() << (is_turned ? ", turned" : "");
    }
  }
}

TEST(Crowds, AtRestShowEveryChange) {
  Studio studio;
  studio.write("dot.png", plain(4, 4, green));
  Random random;
  std::vector<Node> nodes;
  nodes.reserve(crowd);
  for (int n = 0; n < crowd; ++n) nodes.push_back(add(studio, random, n));
  const Node elsewhere = studio.scene.group({.at = {50, 50}});
  const std::vector<std::function<void(const Node&)>> changes{
      [](const Node& node) {
        node.teleport({200, 150});
      },
      [](const Node& node) { node.set_rotation(node.rotation() + 90); },
      [](const Node& node) { node.set_scale(9); },
      [](const Node& node) { node.set_color(blue); },
      [](const Node& node) { node.set_visible(false); },
      [](const Node& node) { node.set_z(-1); },
      [](const Node& node) {
        node.set_velocity({600, 0});
      },
      [](const Node& node) { node.remove(); },
      [&](const Node& node) { node.set_parent(elsewhere); },
      [&](const Node& node) {
        studio.scene.rect({.size = {30, 30}, .color = blue, .parent = node});
      },
      [&](const Node& /*node*/) {
        studio.scene.camera().teleport({-90, 100});
      },
      [&](const Node& /*node*/) { studio.scene.root().set_tint(red); }};
  Screen screen{GameState::of(studio.game), {400, 300}};
  for (const auto& change : changes) {
    const Node node = nodes[static_cast<std::size_t>(random.integer(300, crowd - 300))];
    node.teleport({150, 100});
    node.set_size({40, 40});
    Image before;
    for (int frame = 0; frame < 4; ++frame) {
      studio.test.step();
      before = screen.capture();
    }
    change(node);
    studio.test.step(2);
    const Image after = screen.capture();
    for (const Node& each : nodes) {
      if (each.alive()) each.set_anchor(each.anchor());
    }
    EXPECT_GT(unlike(before, after), 20) << &change - changes.data();
    EXPECT_LE(unlike(after, screen.capture()), 4) << &change - changes.data();
    if (node.alive()) node.set_velocity({});
  }
}

}  // namespace
}  // namespace tumble
