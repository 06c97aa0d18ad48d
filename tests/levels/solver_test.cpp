#include <tumble/levels/solver.hpp>

#include "support/expect.hpp"

namespace tumble {
namespace {

/// One press wins from tick 100 to 140, and with three stars from 115 to 125. The result shows ten
/// ticks later. A level with a seed cannot be won.
class Bell : public Attempt {
 public:
  explicit Bell(const Level& level) : broken_(level.seed != 0) {}

  std::optional<Refusal> apply(const Move& /*move*/) override {
    if (pressed_) return Refusal{"it has been rung"};
    pressed_ = now_;
    return std::nullopt;
  }
  void tick() override { ++now_; }
  std::span<const Event> events() const override { return {}; }
  Outcome outcome() const override {
    if (!pressed_ || now_ < *pressed_ + 10) return {};
    const int off = std::abs(*pressed_ - 120);
    return off > 20 || broken_ ? Outcome{Outcome::lost} : Outcome{Outcome::won, off > 5 ? 1 : 3};
  }
  std::optional<int> pressed() const { return pressed_; }

 private:
  bool broken_;
  int now_ = 0;
  std::optional<int> pressed_;
};

struct Proofs : testing::Test {
  Proofs() {
    rules.start = [](const Level& level) { return std::make_unique<Bell>(level); };
    rules.propose = [](const Level& /*level*/, const Moves& /*best*/, Random& random) {
      return Moves{{random.integer(0, 2000)}, {random.integer(0, 2000)}};
    };
  }

  Verdict check(const Moves& moves, int version = 2) const {
    return verify(rules, {.proof = Proof{version, moves}});
  }

  Rules rules{.name = "bell", .version = 2, .patience = 50, .most_ticks = 5000};
};

TEST_F(Proofs, AreReplayedAndSayWhyTheyFail) {
  EXPECT_EQ(check({{120}}).outcome.stars, 3);
  EXPECT_EQ(check({{120}}).ticks, 130);
  EXPECT_EQ(check({{99}}).reason, "the level is lost at tick 109");
  EXPECT_EQ(check({}).reason, "the level is not won by tick 50");
  EXPECT_EQ(check({{120}, {121}}).reason, "move 2, at tick 121, is refused: it has been rung");
  EXPECT_EQ(check({{120}, {131}}).reason, "move 2 comes after the level is over");
  EXPECT_THAT(check({{120}, {7}}).reason, HasSubstr("out of order"));
  EXPECT_THAT(check({{2'000'000'000}}).reason, HasSubstr("limit of 5000 ticks"));
  EXPECT_EQ(verify(rules, {}).reason, "it has no proof");
}

TEST_F(Proofs, OfOtherRulesAreTriedAgain) {
  EXPECT_TRUE(check({{120}}, 1).won());
  EXPECT_TRUE(replay(rules, {}, check({{99}}, 1).mended.value().moves).won());
  rules.propose = nullptr;
  EXPECT_THAT(check({{99}}, 1).reason, HasSubstr("for version 1 of the rules, and this is 2"));
}

TEST_F(Proofs, HaveTheLeewayThatKeepsTheirStars) {
  EXPECT_EQ(leeway(rules, {}, {{120}}), 5);
  EXPECT_EQ(leeway(rules, {}, {{123}}), 2);
  EXPECT_EQ(leeway(rules, {}, {{103}}), 3);
  EXPECT_EQ(leeway(rules, {}, {{99}}), 0);
}

TEST_F(Proofs, AreFoundAlikeOnAnyThreadsAndInAnySlices) {
  Solver whole{rules, {}};
  whole.run(4000, 1);
  EXPECT_EQ(whole.best().value().moves, Moves{{120}});
  EXPECT_EQ(whole.best().value().leeway, 5);
  for (const int tries : {40, 100, 333}) {
    Solver one{rules, {}, 3};
    Solver many{rules, {}, 3};
    one.run(tries, 1);
    while (many.tries() < tries) many.run(std::min(7, tries - static_cast<int>(many.tries())), 5);
    EXPECT_EQ(one.best().value_or(Solution{}).moves, many.best().value_or(Solution{}).moves);
  }
}

TEST_F(Proofs, AreFoundAlikeInAnySlicesThoughEveryWinHasTheFullPromise) {
  struct EasilyPleased : Bell {
    using Bell::Bell;
    float promise() const override { return outcome().status == Outcome::won ? 1 : 0; }
    /// Any late press wins, and a very late one with more stars.
    Outcome outcome() const override {
      if (!pressed()) return {};
      if (*pressed() < 160) return {Outcome::lost};
      return {Outcome::won, *pressed() > 180 ? 3 : 1};
    }
  };
  rules.start = [](const Level& level) { return std::make_unique<EasilyPleased>(level); };
  rules.propose = [](const Level& /*level*/, const Moves& /*best*/, Random& random) {
    return Moves{{random.integer(20, 200)}};
  };
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    Solver whole{rules, {}, seed};
    Solver sliced{rules, {}, seed};
    whole.run(200, 2);
    for (int i = 0; i < 200; ++i) sliced.run(1, 1);
    EXPECT_EQ(whole.best().value().moves, sliced.best().value().moves) << seed;
  }
}

TEST_F(Proofs, AreNotFoundWhereThereAreNoneAndErrorsReachTheCaller) {
  Solver hopeless{rules, {.seed = 1, .proof = Proof{2, {{120}}}}};
  hopeless.run(500);
  EXPECT_FALSE(hopeless.best());
  rules.start = [](const Level& /*level*/) -> std::unique_ptr<Attempt> { throw Error("no bell"); };
  EXPECT_EQ(error_of([&] { Solver(rules, {}).run(100, 4); }), "no bell");
}

}  // namespace
}  // namespace tumble
