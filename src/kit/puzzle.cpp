#include <set>

#include <tumble/core/error.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/proof.hpp>

#include "core/bytes.hpp"
#include "core/names.hpp"
#include "kit/puzzle_state.hpp"
#include "levels/level_format.hpp"
#include "levels/proof_check.hpp"

namespace tumble::kit {
namespace {

std::vector<Puzzle::State::Entry> own_levels(const Rules& rules,
                                             std::span<const EmbeddedFile> files) {
  std::vector<Puzzle::State::Entry> entries;
  std::set<int> known_moves;
  for (const auto& [name, bytes] : files) {
    auto& entry = entries.emplace_back();
    entry.key = stem_of(name);
    entry.level = read_level(Bytes{bytes}.view(), std::string{name}, rules);
    if (!entry.level.proof) continue;
    for (const Move& move : entry.level.proof->moves) {
      if (known_moves.insert(move.type).second) entry.lesson = move.type;
    }
  }
  return entries;
}

}  // namespace

Puzzle::Puzzle(Game& game, const Rules& rules, const PuzzleDef& def, const Theme& theme)
    : state_(std::make_shared<State>(State{game, rules, def, theme})) {
  if (!def.view || !rules.start) throw Error("a puzzle needs a `view`, and rules that `start`");
  check_declaration(rules);
  game.scene(state_->play_scene(), [state = state_](Scene& scene) { show_play(*state, scene); });
  game.scene(state_->choice_scene(),
             [state = state_](Scene& scene) { show_choice(*state, scene); });
}

void Puzzle::start(const StartDef& def) const {
  State& puzzle = *state_;
  puzzle.trial.reset();
  puzzle.autoplay = def.autoplay;
  puzzle.entries = def.file
                       ? std::vector<State::Entry>{{"", read_level(puzzle.game.read_text(*def.file),
                                                                   *def.file, puzzle.rules)}}
                       : own_levels(puzzle.rules, puzzle.def.levels);
  if (puzzle.entries.empty()) throw Error("the puzzle \"{}\" has no `levels`", puzzle.rules.name);
  // The first level's proof is verified, as a hint from a player's file must not mislead.
  if (const Verdict verdict = verify(puzzle.rules, puzzle.entries[0].level); !verdict.won()) {
    const std::string name = def.file.value_or(puzzle.entries[0].key);
    if (def.autoplay)
      throw InputError(
          "{}: there is no winning proof for --autoplay to play ({}); `solve` can look for one",
          name, verdict.reason);
    if (std::exchange(puzzle.entries[0].level.proof, std::nullopt))
      warn(formatted("{}: its proof is not verified: {}", name, verdict.reason));
  } else {
    Level& level = puzzle.entries[0].level;
    level.proof = winning_proof(puzzle.rules, *level.proof, verdict);
  }
  if (puzzle.def.on_enter) puzzle.def.on_enter();
  puzzle.index = def.autoplay ? 0 : puzzle.place();
  const Transition way = puzzle.game.ticks() > 0 ? onward_fade : Transition{};
  if (puzzle.index < puzzle.entries.size()) return puzzle.game.go(puzzle.play_scene(), way);
  puzzle.index = 0;
  puzzle.game.go(puzzle.choice_scene(), way);
}

void Puzzle::play(const Trial& trial) const {
  State& puzzle = *state_;
  puzzle.trial = trial;
  puzzle.entries = {{"", trial.level}};
  puzzle.autoplay = trial.autoplay;
  puzzle.index = 0;
  puzzle.is_opening = true;
  if (puzzle.def.on_enter) puzzle.def.on_enter();
  puzzle.play(0);
}

int Puzzle::stars() const { return state_->all_stars(); }

std::optional<int> Puzzle::State::saved_stars(std::string_view key) const {
  const Value saved = game.saved(formatted("{}/stars/{}", rules.name, key));
  return saved.is_number() ? std::optional{std::clamp(saved.integer(), 0, 3)} : std::nullopt;
}

int Puzzle::State::all_stars() const {
  int sum = 0;
  for (const EmbeddedFile& file : def.levels) sum += saved_stars(stem_of(file.name)).value_or(0);
  return sum;
}

// Each level has its own save key, so that two windows cannot undo each other's wins.
void Puzzle::State::record(int stars) const {
  if (autoplay || entries[index].key.empty() || stars_of(index) >= stars) return;
  game.save(formatted("{}/stars/{}", rules.name, entries[index].key), stars);
}

std::size_t Puzzle::State::first_not_won() const {
  std::size_t level = 0;
  while (level < entries.size() && stars_of(level)) ++level;
  return level;
}

std::size_t Puzzle::State::place() const {
  const std::string key = game.saved(rules.name + "/place").text();
  for (std::size_t level = 0; level < entries.size() && !key.empty(); ++level) {
    if (entries[level].key == key) return level;
  }
  return first_not_won();
}

// Nothing is saved while the player takes the levels in order.
void Puzzle::State::keep_place(std::size_t level) const {
  if (autoplay || entries[0].key.empty() || level == place()) return;
  const bool is_usual = level == entries.size() || level == first_not_won();
  game.save(rules.name + "/place", is_usual ? Value{} : Value{entries[level].key});
}

void Puzzle::State::play(std::size_t level, Transition transition, bool with_hint) {
  const bool is_retry = level == index && transition.kind == Transition::cut;
  is_opening = is_opening && level == index;
  index = level;
  game.go(play_scene(), PlayArguments{is_retry, with_hint}, transition);
}

void Puzzle::State::choose() {
  if (trial && trial->on_leave) return trial->on_leave();
  trial.reset();
  if (entries[0].key.empty()) {
    entries = own_levels(rules, def.levels);
    is_opening = false;
  }
  autoplay = false;
  game.go(choice_scene(), onward_fade);
}

}  // namespace tumble::kit
