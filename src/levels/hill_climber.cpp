#include "levels/hill_climber.hpp"

#include <climits>
#include <exception>

#include "levels/threads.hpp"

namespace tumble {
namespace {

/// How many of the first tries are variations of `HillClimberDef::outdated_moves`.
constexpr int nudging_tries = 96;
/// A climb's height, or score, is its attempt's promise, plus this bonus for a win.
constexpr float win_bonus = 0.1F;
/// A try that gains no more height than this counts as idle.
constexpr float least_gain = 0.005F;

}  // namespace

bool Win::is_better_than(const Win* other) const {
  const auto rank = [](const Win& win) {
    return std::tuple{win.stars(), win.has_full_score(), win.leeway, -win.number};
  };
  return !other || rank(*this) > rank(*other);
}

HillClimber::HillClimber(const Rules& rules, const Level& level, HillClimberDef def)
    : rules_(rules),
      level_(level),
      def_(std::move(def)),
      climbs_(static_cast<std::size_t>(def_.climbs)) {}

const Win* HillClimber::best() const {
  // Which tries after a perfect one were played depends on threads and slices, so none of them
  // count.
  const Win* found = nullptr;
  for (const Climb& climb : climbs_) {
    for (const Win& win : climb.wins) {
      if (win.number <= first_perfect_ && win.is_better_than(found)) found = &win;
    }
  }
  return found;
}

void HillClimber::advance(int ticks) {
  if (advance(climbs_[static_cast<std::size_t>(tries_ % def_.climbs)], tries_, ticks)) ++tries_;
}

void HillClimber::run(int tries, int threads) {
  const std::int64_t end = tries_ + std::max(0, tries);
  const std::int64_t count = def_.climbs;
  std::atomic<std::size_t> next = 0;
  std::vector<std::exception_ptr> errors(climbs_.size());
  on_threads(std::min(threads, def_.climbs), [&] {
    for (std::size_t index = 0; (index = next++) < climbs_.size();) {
      try {
        std::int64_t number =
            tries_ + (static_cast<std::int64_t>(index) - tries_ % count + count) % count;
        while (number < end && number <= first_perfect_) {
          if (advance(climbs_[index], number, INT_MAX)) number += count;
        }
      } catch (...) {
        errors[index] = std::current_exception();
        climbs_[index].playing.reset();
        climbs_[index].result.reset();
      }
    }
  });
  tries_ = end;
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

bool HillClimber::advance(Climb& climb, std::int64_t number, int ticks) {
  if (!climb.playing) start_playthrough(climb, number);
  if (!climb.playing.value().advance(ticks)) return false;
  PlayResult played = climb.playing->played();
  climb.playing.reset();
  if (!climb.result) {
    // A try that only repeats the climb's winning moves has nothing to add.
    if (played.verdict.won() && climb.best() && played.moves == climb.moves) return true;
    climb.untrimmed = needs_trimming(climb, played) ? played.moves.size() : 0;
    climb.result = std::move(played);
  } else if (played.verdict.won() && played.promise >= climb.result->promise &&
             played.verdict.outcome.stars == climb.result->verdict.outcome.stars) {
    climb.untrimmed = std::min(climb.untrimmed, played.moves.size());
    climb.result = std::move(played);
  }
  if (climb.untrimmed > 0) return false;
  record_result(climb, std::move(*climb.result), number);
  climb.result.reset();
  return true;
}

void HillClimber::start_playthrough(Climb& climb, std::int64_t number) {
  Moves moves;
  if (climb.result) {
    moves = climb.result->moves;
    climb.prefix.follow(moves);
    moves.erase(moves.begin() + static_cast<std::ptrdiff_t>(--climb.untrimmed));
  } else if (!def_.outdated_moves.empty() && number < nudging_tries) {
    moves = nudged(rules_, def_.outdated_moves, number);
  } else {
    if (++climb.idle_tries > def_.most_idle_tries) {
      climb.moves.clear();
      climb.height = climb.leeway = 0;
      climb.idle_tries = 0;
    }
    climb.prefix.follow(climb.moves);
    moves = proposal(rules_, level_, climb.moves, def_.seed, number);
  }
  climb.playing.emplace(rules_, level_, std::move(moves), !climb.result, &climb.prefix);
}

bool HillClimber::needs_trimming(const Climb& climb, const PlayResult& played) const {
  return def_.polish != HillClimberDef::none && played.verdict.won() &&
         (!climb.best() || played.verdict.outcome.stars > climb.best()->stars() ||
          played.promise >= 1);
}

void HillClimber::record_result(Climb& climb, PlayResult played, std::int64_t number) {
  const bool won = played.verdict.won();
  const int stars = played.verdict.outcome.stars;
  const bool has_full_score = won && played.promise >= 1;
  const float height = played.promise + (won ? win_bonus : 0);
  // Leeway takes many replays to measure, so it is measured only where it could count.
  const bool has_most_stars = won && (!climb.best() || stars > climb.best()->stars());
  const bool is_measured = def_.polish == HillClimberDef::trim_and_measure_leeway;
  const float leeway =
      is_measured && (has_most_stars || has_full_score || (won && height > climb.height))
          ? fine_leeway(rules_, level_, played.moves, stars, climb.prefix)
          : 0;
  if (has_most_stars || leeway > 0 || (has_full_score && !is_measured)) {
    Win win{played, static_cast<int>(leeway), number};
    if (win.is_better_than(climb.best())) climb.wins.push_back(std::move(win));
  }
  if (has_full_score && leeway == most_leeway) {
    // Another thread may be lowering the number too.
    std::int64_t first = first_perfect_;
    while (number < first && !first_perfect_.compare_exchange_weak(first, number)) {
    }
  }

  // A climb goes by height, and at the full score by leeway too.
  const std::pair rank{height, has_full_score ? leeway : 0};
  if (rank > std::pair{climb.height + least_gain, 0.0F} ||
      (has_full_score && leeway > climb.leeway))
    climb.idle_tries = 0;
  // An equal score is accepted too, which lets a climb cross a plateau.
  if (rank < std::pair{climb.height, climb.leeway}) return;
  std::tie(climb.height, climb.leeway) = rank;
  climb.moves = std::move(played.moves);
}

}  // namespace tumble
