#include "support/playing.hpp"

namespace tumble {
namespace {

TEST(Actor, FollowsItsBodyEvenUnderATurnedParent) {
  Playing p;
  const Node parent = p.scene.group({.at = {100, 0}, .rotation = 90});
  const Actor box = p.scene.rect({.at = {50, 0},
                                  .size = {9, 9},
                                  .body = kinematic,
                                  .velocity = {60, 0},
                                  .spin = 45,
                                  .parent = parent});
  EXPECT_TRUE(near(box.body().position(), {100, 50}));
  p.test.wait(1);
  EXPECT_TRUE(near(box.to_world({}), {160, 50}));
  EXPECT_NEAR(box.rotation(), 45, 0.01F);
}

TEST(Actor, CarriesThingsWhenAnActionMovesItsKinematicBody) {
  Playing p{{.gravity = {0, -980}}};
  const Actor lift = p.scene.rect({.size = {200, 20}, .body = kinematic});
  const Actor crate = p.scene.rect({.at = {0, 20.5F}, .size = {20, 20}, .body = dynamic});
  lift.run(act::move_by({150, 50}, 3, Ease::sine_in_out));
  p.test.wait(3.5F);
  EXPECT_TRUE(near(lift.body().position(), {150, 50}));
  EXPECT_TRUE(near(crate.position(), {150, 70.5F}, 1));
}

TEST(Actor, AndItsBodyAreRemovedTogether) {
  Playing p;
  const Actor a = p.scene.circle({.radius = 5, .body = dynamic});
  const Actor b = p.scene.circle({.radius = 5, .body = dynamic});
  const Body body = a;
  a.remove();
  EXPECT_FALSE(body.alive());
  b.body().remove();
  const Actor heir = p.scene.circle({.radius = 5, .body = dynamic});  // In the same slot.
  p.test.step();
  EXPECT_FALSE(b.alive());
  EXPECT_TRUE(heir.body().alive());
  EXPECT_THAT(error_of([&] { p.scene.circle({.radius = 5}).body(); }), HasSubstr("has no body"));
}

TEST(Actor, IsToldWhichActorItTouched) {
  Playing p;
  const Actor candy = p.scene.circle({.radius = 5, .body = dynamic, .velocity = {600, 0}});
  const Actor star = p.scene.circle({.at = {100, 0}, .radius = 5, .body = sensor});
  star.set_tag("star");
  p.scene.world().circle({.at = {200, 0}, .radius = 5, .body = sensor, .tag = "star"});
  std::vector<Vec2> collected;
  candy.on_touch("star", [&](const Actor& other) {
    collected.push_back(other.position());
    other.remove();
  });
  p.test.wait(1);
  EXPECT_THAT(collected, ElementsAre(Vec2{100, 0}, Vec2{200, 0}));
  EXPECT_EQ(p.scene.world().body_count(), 1U);
}

/// Every callback of every node removes and adds nodes and bodies, its own among them.
class Churn {
 public:
  explicit Churn(Scene& scene) : scene_(scene) {}

  void add() {
    if (actors_.size() > 40) return;
    const Node parent = actors_.empty() || random_.chance(0.6F) ? Node{} : living_pick();
    const Vec2 at{random_.range(150, 250), random_.range(100, 200)};
    const Actor actor = scene_.circle({.at = parent.alive() ? Vec2{} : at,
                                       .radius = 30,
                                       .body = BodyDef{.sensor = random_.chance(0.3F)},
                                       .parent = parent});
    actors_.push_back(actor);
    const auto meddle = [this, actor](const char* kind, float odds) {
      return [this, actor, kind, odds, held = std::make_shared<int>(1)] {
        EXPECT_TRUE(actor.alive());
        if (random_.chance(odds)) upset(actor);
        calls[kind] += *held;  // The callback is still whole.
      };
    };
    actor.on_touch("", meddle("touch", 0.2F));
    actor.on_separate("", meddle("separate", 0.5F));
    actor.on_tick(meddle("tick", 0.02F));
    actor.on_remove(meddle("remove", 0.3F));
    actor.own(scene_.every(0.03F, meddle("timer", 0.05F)));
    actor.run(act::repeat(
        act::together({act::call(meddle("action", 0.02F)), act::fade_to(0.9F, 0.02F)})));
    actor.on_pointer([call = meddle("pointer", 0.7F)](const Pointer& /*pointer*/) { call(); });
    scene_.canvas({.draw = [call = meddle("draw", 0.02F)](Pen& /*pen*/) { call(); },
                   .z = random_.integer(-1, 1),
                   .parent = actor});
  }

  std::size_t living() {
    std::erase_if(actors_, [](const Actor& actor) { return !actor.alive(); });
    return actors_.size();
  }

  std::map<std::string, int> calls;

 private:
  Actor living_pick() { return living() > 0 ? random_.pick(actors_) : Actor{}; }

  void upset(const Actor& own) {
    const Actor victim = random_.chance(0.5F) ? own : living_pick();
    switch (random_.integer(0, 4)) {
      case 0: victim.body().remove(); break;
      case 1: victim.set_z(random_.integer(-2, 2)); break;
      case 2: victim.stop_actions(); break;
      default: victim.remove();
    }
    if (random_.chance(0.7F)) add();
  }

  Scene& scene_;
  Random random_{11};
  std::vector<Actor> actors_;
};

TEST(Callbacks, MayRemoveAndAddAnythingForAThousandRounds) {
  Playing p;
  auto& churn = p.scene.keep<Churn>(p.scene);
  for (int round = 0; round < 1000; ++round) {
    while (churn.living() < 12) churn.add();
    p.test.press({200, 150});
    p.test.draw_calls();
    p.test.release({200, 150});
  }
  EXPECT_EQ(churn.calls.size(), 8U);
  for (const auto& [kind, count] : churn.calls) EXPECT_GT(count, 200) << kind;
  while (!p.scene.root().children().empty()) p.scene.root().children()[0].remove();
  EXPECT_EQ(p.scene.world().body_count(), 0U);
  EXPECT_EQ(churn.living(), 0U);
}

TEST(Actor, KeepsItsBodysOwnMotionWhenItIsMovedOrTurned) {
  Playing p;
  const Actor saw =
      p.scene.circle({.radius = 9, .body = kinematic, .velocity = {0, 10}, .spin = 90});
  saw.run(act::move_by({100, 0}, 1));
  const Actor ball = p.scene.circle({.at = {500, 0}, .radius = 9, .body = dynamic});
  ball.body().teleport({700, 0});
  ball.set_rotation(45);
  const Actor lift = p.scene.circle({.at = {0, 500}, .radius = 9, .body = kinematic});
  lift.set_position({0, 600});
  lift.set_velocity({});
  p.test.wait(2);
  EXPECT_TRUE(near(saw.position(), {100, 20}));
  EXPECT_NEAR(saw.rotation(), 180, 0.01F);
  EXPECT_EQ(ball.position(), Vec2(700, 0));
  EXPECT_EQ(lift.position(), Vec2(0, 600));
}

TEST(Actor, IsCarriedByItsParentUnlessDynamic) {
  Playing p;
  const Node train = p.scene.group();
  const Actor floor =
      p.scene.rect({.at = {10, 0}, .size = {9, 9}, .body = kinematic, .parent = train});
  const Actor loose =
      p.scene.rect({.at = {0, 500}, .size = {9, 9}, .body = dynamic, .parent = train});
  train.run(act::together({act::move_by({100, 0}, 1), act::rotate_by(90, 1)}));
  p.test.wait(1);
  EXPECT_TRUE(near(floor.body().position(), {100, 10}));
  EXPECT_NEAR(floor.body().rotation(), 90, 0.01F);
  EXPECT_TRUE(near(loose.to_world({}), {0, 500}));
}

TEST(Actor, CanTakeOverABodyThatATouchCallbackHasSeen) {
  Playing p;
  const Body bare = p.scene.world().circle({.radius = 9});
  p.scene.circle({.radius = 9, .body = sensor}).on_touch("", [](const Actor& /*other*/) {});
  p.test.step();
  const Actor heir = p.scene.attach(p.scene.group(), bare);
  p.test.step();
  EXPECT_EQ(heir.body(), bare);
  EXPECT_TRUE(bare.alive());
}

TEST(Data, OutlastsTheCallThatRemovesItsNodeButNotWhatTheSceneKeeps) {
  Playing p;
  std::string log;
  const auto witness = [&log](const char* word) {
    return std::shared_ptr<void>{nullptr, [&log, word](void* /*none*/) { log += word; }};
  };
  p.game.scene("next", [](Scene& /*scene*/) {});
  p.scene.keep<std::shared_ptr<void>>(witness("kept "));
  p.scene.group().data() = witness("staying ");
  const Node enemy = p.scene.group();
  enemy.data() = witness("removed ");
  enemy.on_tick([&] {
    enemy.remove();
    log += "returned ";
  });
  p.test.step();
  p.game.go("next");
  p.test.step();
  EXPECT_EQ(log, "returned removed staying kept ");
}

}  // namespace
}  // namespace tumble
