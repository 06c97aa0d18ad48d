#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/solver.hpp>

#include "app/flags.hpp"
#include "app/outputs.hpp"
#include "core/number.hpp"
#include "data/json_edit.hpp"
#include "kit/game_registry.hpp"
#include "platform/files.hpp"
#include "platform/system.hpp"

namespace tumble::kit {
namespace {

constexpr double usual_seconds = 30;
constexpr int tries_at_a_time = 128;

std::string described(const Rules& rules, const Solution& found) {
  const char* more = found.leeway == most_leeway ? " or more" : "";
  const std::string leeway =
      rules.slip          ? (found.leeway == 0 ? "it must be copied exactly"
                                               : formatted("a copy may be {} px{} off", found.leeway, more))
      : found.leeway == 0 ? "it needs exact timing"
                          : formatted("any one may be {}{} early or late",
                                      counted(found.leeway, "tick", "ticks"), more);
  return formatted("{} in {}; {}", counted(found.stars, "star", "stars"),
                   counted(std::ssize(found.moves), "move", "moves"), leeway);
}

/// Runs the solver until it finishes, or uses up the tries or seconds that the command allows.
void search(Solver& solver, const Rules& rules, const CommandCall& call) {
  const auto tries = call.option("--tries");
  const auto seconds = call.option("--seconds");
  if (tries && seconds) throw InputError("give --seconds or --tries, not both");
  const std::int64_t most_tries =
      tries ? whole_number("--tries", *tries, 1, std::int64_t{1} << 39) : INT64_MAX;
  const double most_seconds = seconds ? parse_number(*seconds).value_or(0)
                              : tries ? 1e30
                                      : usual_seconds;
  if (most_seconds <= 0)
    throw InputError("--seconds takes a number above 0, not \"{}\"", seconds.value_or(""));

  const double start = platform::seconds_now();
  double told = 0;
  // With a time limit the batches start small, as one try may take seconds.
  int batch = tries ? tries_at_a_time : 2;
  for (double spent = 0;
       spent < most_seconds && solver.tries() < most_tries && !solver.is_finished();) {
    solver.run(static_cast<int>(std::min<std::int64_t>(batch, most_tries - solver.tries())));
    const double before = std::exchange(spent, platform::seconds_now() - start);
    if (spent < before + 0.5) batch = std::min(tries_at_a_time, 2 * batch);
    if (spent < told + 2) continue;
    told = spent;
    const auto best = solver.best();
    say(formatted("{:.0f} s, {} tries: {}", spent, solver.tries(),
                  best ? described(rules, *best) : "no win yet"));
  }
}

/// Returns the contents of the file `out`, or an empty string if it has none. Throws unless the
/// file holds this same level, with any proof.
std::string level_file_at(const std::string& out, const Rules& rules, Level level) {
  std::string bytes;
  check_output(out, "solve", "a copy of this level", [&](const std::string& contents) {
    const Level there = read_level(bytes = contents, out, rules);
    level.proof = there.proof;
    return there == level;
  });
  return bytes;
}

/// Writes the level with the `found` proof to `out`. If `out` already has a proof that is as good,
/// the file is left alone and that solution is returned.
std::optional<Solution> write_solved(const std::string& out, const Rules& rules, const Level& level,
                                     const Solution& found) {
  const std::string text = write_level(level, rules);
  const std::string bytes = level_file_at(out, rules, level);
  if (bytes.empty()) {
    platform::write_file(out, text);
    return std::nullopt;
  }
  const Level there = read_level(bytes, out, rules);
  if (const Verdict verdict = verify(rules, there); verdict.won() && !verdict.mended) {
    const Moves& moves = there.proof->moves;
    Solution kept{moves, verdict.outcome.stars, leeway(rules, there, moves)};
    if (std::pair{kept.stars, kept.leeway} >= std::pair{found.stars, found.leeway}) return kept;
  }
  platform::write_file(out,
                       with_json_member(bytes, out, "proof", parse_json(text, out)["proof"], 1));
  return std::nullopt;
}

}  // namespace

int run_solve(const GameRegistry& catalogue, const CommandCall& call) {
  if (call.words.size() != 1) throw InputError("solve takes one file, not {}", call.words.size());
  const std::string& path = call.words[0];
  auto [rules, level] = catalogue.open_file(path);
  if (!rules.propose) throw InputError("{}: game \"{}\" has no solver", path, rules.name);
  const auto out = call.option("--out");
  if (out) level_file_at(*out, rules, level);  // A wrong file is refused before the search.
  Solver solver{rules, level,
                static_cast<std::uint32_t>(
                    whole_number("--seed", call.option("--seed").value_or("0"), 0, UINT32_MAX))};
  search(solver, rules, call);

  auto best = solver.best();
  const std::string tries = counted(solver.tries(), "try", "tries");
  Value report{{"solved", best.has_value()}, {"tries", solver.tries()}};
  if (best) {
    say(formatted("{}: found a win in {}: {}", path, tries, described(rules, *best)));
    level.proof = {rules.version, best->moves};
    const std::string text = write_level(level, rules);
    try {
      if (!out) {
        std::fputs(text.c_str(), stdout);
      } else if (const auto kept = write_solved(*out, rules, level, *best)) {
        best = kept;
        say(formatted("{}: its proof is as good or better, so it is kept: {}", *out,
                      described(rules, *best)));
      }
    } catch (const InputError&) {
      // The solution is printed, so that a mistyped path does not lose it.
      std::fputs(text.c_str(), stdout);
      throw;
    }
    report["stars"] = best->stars;
    report["moves"] = best->moves.size();
    report["leeway"] = best->leeway;
  } else {
    say(formatted(
        "{}: found no win in {}. There may still be one; try for longer, or with another --seed.",
        path, tries));
  }
  if (call.json) say(to_json(report), stdout);
  return best ? 0 : 1;
}

}  // namespace tumble::kit
