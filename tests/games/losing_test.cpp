#include <tumble/kit/puzzle.hpp>
#include <tumble/levels/level_file.hpp>

#include "chick/rules/levels.hpp"
#include "chick/rules/pieces.hpp"
#include "chick/view/chick.hpp"
#include "look/menu.hpp"
#include "rope/rules/levels.hpp"
#include "rope/rules/pieces.hpp"
#include "rope/view/rope.hpp"
#include "support/arcade.hpp"

// Monkeys lose every shipped level in each way that they can find, and the game goes on after it.
namespace tumble {
namespace {

using Poses = std::vector<PiecePose>;
using Ways = std::set<std::string>;

/// Twice as long as the play screen goes on ticking a finished attempt.
constexpr int ticks_after_the_end = 120;
/// A monkey tries this many times as often for a way that a level's pieces suggest. It may not find
/// one, as some spikes and saws are out of all reach.
constexpr int persistence = 40;

std::size_t first_of(const Level& level, std::string_view type) {
  return static_cast<std::size_t>(std::ranges::find(level.pieces, type, &Piece::type) -
                                  level.pieces.begin());
}

bool has_piece(const Level& level, std::string_view type) {
  return first_of(level, type) < level.pieces.size();
}

struct LosablePuzzle {
  const Rules& rules;
  std::span<const EmbeddedFile> levels;
  kit::Puzzle (*add_to)(Game&, std::function<void()>);
  /// Names the way in which an attempt has just been lost, given its poses of the tick before.
  std::string (*way_of)(const Level&, const Attempt&, const Poses& before);
  /// Parts of the names of the ways that this level's pieces suggest.
  Ways (*ways_due)(const Level&);
};

/// The start of the proof, or of a change to it, or of moves that owe nothing to it.
Moves monkey_moves(const Rules& rules, const Level& level, Random& random) {
  Moves moves = random.chance(0.6F) ? level.proof.value().moves : Moves{};
  if (moves.empty() || random.chance(0.6F)) moves = rules.propose(level, moves, random);
  if (rules.slip && random.chance(0.5F)) moves = rules.slip(moves, random.integer(1, 60), random);
  std::ranges::stable_sort(moves, {}, &Move::tick);
  if (moves.size() > 1 && random.chance(0.6F)) moves.resize(1 + random.bits() % moves.size());
  return moves;
}

struct Loss {
  Moves moves;
  int ticks = 0;
};

/// Plays the moves on the rules alone, and notes a loss of a new kind.
void try_to_lose(const LosablePuzzle& puzzle, const Level& level, const Moves& moves,
                 std::map<std::string, Loss>& losses) {
  const std::unique_ptr<Attempt> attempt = puzzle.rules.start(level);
  const auto is_playing = [&] { return attempt->outcome().status == Outcome::playing; };
  const int patience = (moves.empty() ? 0 : moves.back().tick) + puzzle.rules.patience;
  Loss loss;
  Poses poses;
  for (; is_playing() && loss.ticks < patience; ++loss.ticks) {
    for (const Move& move : moves) {
      if (move.tick == loss.ticks && !attempt->apply(move)) loss.moves.push_back(move);
    }
    if (attempt->is_waiting()) return;
    attempt->pose(poses);
    attempt->tick();
  }
  if (is_playing()) return;
  const Outcome end = attempt->outcome();
  if (end.status == Outcome::lost) losses.try_emplace(puzzle.way_of(level, *attempt, poses), loss);
  for (int tick = 0; tick < ticks_after_the_end; ++tick) {
    if (tick == 0 && !moves.empty()) {
      EXPECT_TRUE(attempt->apply(moves.back()).has_value());
    }
    attempt->tick();
    attempt->pose(poses);
  }
  EXPECT_EQ(attempt->outcome().status, end.status);
  EXPECT_EQ(attempt->outcome().stars, end.stars);
}

/// A puzzle's real screens, on which a level's moves play themselves.
class LosingScreens {
 public:
  explicit LosingScreens(const LosablePuzzle& puzzle) : puzzle_(puzzle.add_to(game_, [] {})) {
    game_.embed(look::asset_files());
    game_.on_start([this] { puzzle_.start(); });
    test_.emplace(game_, TesterDef{.screen = Vec2{390, 844}});
  }

  /// Loses, watches, rewinds to just before the loss, loses again, and taps to retry.
  void lose(Level level, const Loss& loss) {
    level.proof = {1, loss.moves};
    puzzle_.play({.level = level, .autoplay = true});
    test_->step(loss.ticks + ticks_after_the_end);
    test_->draw_calls();
    ASSERT_EQ(phase(), "lost");
    test_->press(Key::z);
    test_->step(35);
    test_->draw_calls();
    test_->release(Key::z);
    ASSERT_EQ(phase(), "playing");
    test_->step(ticks_after_the_end);
    ASSERT_EQ(phase(), "lost");
    test_->tap({375, 600});
    ASSERT_EQ(phase(), "playing");
  }

 private:
  std::string phase() { return game_.summary()["phase"].text(); }

  Game game_{arcade::definition()};
  kit::Puzzle puzzle_;
  std::optional<Tester> test_;
};

/// Gives all the ways in which its levels were lost.
Ways lose_each_level(const LosablePuzzle& puzzle, int least_tries) {
  LosingScreens screens{puzzle};
  Ways all;
  for (const auto& [file, bytes] : puzzle.levels) {
    SCOPED_TRACE(file);
    const Level level =
        read_level(std::string{bytes.begin(), bytes.end()}, std::string{file}, puzzle.rules);
    std::map<std::string, Loss> losses;
    Ways due = puzzle.ways_due(level);
    Random random;
    for (int tries = 0; tries < least_tries || (!due.empty() && tries < persistence * least_tries);
         ++tries) {
      const Moves moves = monkey_moves(puzzle.rules, level, random);
      EXPECT_EQ(error_of([&] { try_to_lose(puzzle, level, moves, losses); }), "(no error)");
      if (testing::Test::HasFailure()) return all;
      for (const auto& loss : losses)
        std::erase_if(due, [&](const std::string& part) {
          return loss.first.find(part) != std::string::npos;
        });
    }
    // In that one, the candy can only fall into the mouth.
    EXPECT_EQ(losses.empty(), level.title == "Snip");
    for (const auto& [way, loss] : losses) {
      SCOPED_TRACE(way);
      screens.lose(level, loss);
      all.insert(way);
    }
  }
  return all;
}

std::string way_of_rope_loss(const Level& level, const Attempt& attempt, const Poses& before) {
  const Vec2 at = attempt.events().back().at;
  const Vec2 size = Vec2{rope::columns, level.rows} * rope::cell;
  const std::string way = attempt.events().back().type == static_cast<int>(rope::EventType::smashed)
                              ? "smashed"
                          : at.x < 0 || at.x > size.x ? "off a side"
                          : at.y < 0                  ? "off the bottom"
                          : at.y > size.y             ? "off the top"
                                                      : "at rest";
  return before[first_of(level, "candy")].state == rope::in_bubble ? way + " in a bubble" : way;
}

TEST(Losing, AnySweetDropLevelInAnyWayLeavesTheGamePlayable) {
  const auto ways_due = [](const Level& level) {
    Ways due{""};
    if (has_piece(level, "spikes")) due.insert("smashed");
    if (has_piece(level, "bubble")) due.insert("in a bubble");
    return due;
  };
  EXPECT_THAT(lose_each_level(
                  {rope::rules(), rope::level_files(), rope::add_to, way_of_rope_loss, ways_due},
                  rounds("TUMBLE_LOSSES", 40)),
              testing::IsSupersetOf({"smashed", "smashed in a bubble", "off a side",
                                     "off the bottom", "off the top in a bubble", "at rest"}));
}

std::string way_of_chick_loss(const Level& level, const Attempt& attempt, const Poses& /*before*/) {
  using chick::EventType;
  const Event loss = *std::ranges::find_if(attempt.events(), [](const Event& event) {
    const auto type = static_cast<EventType>(event.type);
    return type == EventType::hurt || type == EventType::splashed || type == EventType::fell;
  });
  if (loss.type == static_cast<int>(EventType::splashed)) return "water";
  if (loss.type == static_cast<int>(EventType::fell)) return "fall";
  // The cause is the harmful thing whose edge is nearest.
  const Poses poses = attempt.poses();
  std::map<float, std::string> by_gap;
  for (std::size_t i = 0; i < level.pieces.size(); ++i) {
    const Piece& piece = level.pieces[i];
    if (piece.type == "spikes")
      by_gap[distance(chick::area_of(piece).nearest(loss.at), loss.at)] = piece.type;
    if (piece.type == "saw" || piece.type == "boulder")
      by_gap[distance(poses[i].at, loss.at) - chick::radius_of(piece)] = piece.type;
  }
  for (const PiecePose& enemy : std::span{poses}.subspan(level.pieces.size() + 1))
    by_gap[distance(enemy.at, loss.at) - chick::enemy_radius] = "hole";
  return by_gap.begin()->second;
}

TEST(Losing, AnyHoldTheLineLevelInAnyWayLeavesTheGamePlayable) {
  const auto ways_due = [](const Level& level) {
    Ways due{""};
    for (const char* danger : {"hole", "spikes", "saw", "boulder", "water"}) {
      if (has_piece(level, danger)) due.insert(danger);
    }
    return due;
  };
  EXPECT_THAT(lose_each_level({chick::rules(), chick::level_files(), chick::add_to,
                               way_of_chick_loss, ways_due},
                              rounds("TUMBLE_LOSSES", 3)),
              ElementsAre("boulder", "fall", "hole", "saw", "spikes", "water"));
}

/// Goes on with no input, and then with the input that a player's device may give by itself.
void linger_after_loss(InArcade& arcade) {
  arcade.test.step(ticks_after_the_end);
  arcade.test.draw_calls();
  arcade.test.resize({844, 390});
  arcade.test.set_focus(false);
  arcade.test.set_focus(true);
  arcade.test.step(ticks_after_the_end);
  arcade.test.draw_calls();
  EXPECT_EQ(arcade.game.summary()["outcome"].text(), "lost");
}

TEST(Losing, EveryLifeInAnyBreakoutLevelLeavesTheGamePlayable) {
  for (int level = 1; level <= 12; ++level) {
    for (int seed = 0, losses = 0; losses < rounds("TUMBLE_LOSSES", 10) / 10; ++seed) {
      ASSERT_LT(seed - losses, 100) << "the monkey keeps winning level " << level;
      SCOPED_TRACE(formatted("level {}, seed {}", level, seed));
      InArcade arcade{{.arguments = {"breakout"}, .saves = {{"breakout/level", level}}}};
      ASSERT_EQ(arcade.number("level"), level);
      Random random{static_cast<std::uint64_t>(100 * seed + level)};
      while (arcade.game.summary()["outcome"].text() == "playing") {
        ASSERT_LT(arcade.game.ticks(), 100'000);
        const Vec2 at{random.range(0, 750), 100};
        arcade.phase() == "ready" ? arcade.test.tap(at) : arcade.test.move(at);
        arcade.test.step(random.integer(0, 12));
      }
      if (arcade.game.summary()["outcome"].text() == "won") continue;
      ++losses;
      linger_after_loss(arcade);
      arcade.tap_button("Try again");
      EXPECT_EQ(arcade.phase(), "ready");
    }
  }
}

TEST(Losing, ARunInAGapOrAtTheEdgeLeavesTheGamePlayable) {
  Ways ways;
  Value saves;  // Every other run has the ghost of the one before beside it.
  for (int seed = 0; seed < rounds("TUMBLE_LOSSES", 10); ++seed) {
    SCOPED_TRACE(seed);
    InArcade arcade{{.arguments = {"runner"},
                     .seed = static_cast<std::uint32_t>(seed),
                     .saves = seed % 2 == 0 ? Value{} : saves}};
    Random random{static_cast<std::uint64_t>(seed)};
    for (bool is_down = false; arcade.phase() == "playing";) {
      if (!random.chance(0.05F)) {
        arcade.test.step();
      } else {
        is_down = !is_down;
        is_down ? arcade.test.press(Key::space) : arcade.test.release(Key::space);
      }
    }
    ways.insert(arcade.game.summary()["x"].number() < 0 ? "edge" : "gap");
    arcade.test.release(Key::space);
    linger_after_loss(arcade);
    arcade.test.tap(Key::space);
    EXPECT_EQ(arcade.phase(), "playing");
    saves = arcade.test.saves();
  }
  EXPECT_THAT(ways, ElementsAre("edge", "gap"));
}

}  // namespace
}  // namespace tumble
