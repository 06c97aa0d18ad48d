#include "kit/workshop/proof_jobs.hpp"

#include "support/studio.hpp"

namespace tumble {
namespace {

/// Each of its ticks takes 4 ms by `clock`, and its one move wins.
class Slow : public Attempt {
 public:
  explicit Slow(double& clock) : clock_(clock) {}

  std::optional<Refusal> apply(const Move& /*move*/) override {
    outcome_ = {Outcome::won, 3};
    return std::nullopt;
  }
  void tick() override { clock_ += 0.004; }
  std::span<const Event> events() const override { return {}; }
  Outcome outcome() const override { return outcome_; }

 private:
  double& clock_;
  Outcome outcome_;
};

struct CheckingAProof : testing::Test, Studio {
  CheckingAProof() {
    rules.start = [this](const Level& /*level*/) { return std::make_unique<Slow>(now); };
    kit::check_proof(scene, rules, {.proof = Proof{1, {{30'000}}}},
                     [this](const Verdict& verdict) { is_won = verdict.won(); });
  }

  Rules rules{.name = "slow", .version = 1};
  double now = 0;
  bool is_won = false;
};

TEST_F(CheckingAProof, HoldsUpAFrameForItsBudgetAndOneTickAtMost) {
  Director& director = GameState::of(game).director;
  for (int frame = 0; frame <= 40'000 && !is_won; ++frame) {
    const double start = now;
    std::vector<Input> inputs;
    director.top().jobs.work([this] { return now; }, inputs);
    director.tick(inputs);
    ASSERT_LE(now - start, 0.004 + 0.004 + 1e-9);
  }
  EXPECT_TRUE(is_won);
}

TEST_F(CheckingAProof, TakesSecondsOfTheGameWithoutAClock) {
  test.step(310);
  EXPECT_TRUE(is_won);
}

}  // namespace
}  // namespace tumble
