#include "arcade/arcade.hpp"

#include <tumble/core/error.hpp>
#include <tumble/core/format.hpp>
#include <tumble/kit/commands.hpp>
#include <tumble/levels/link.hpp>

#include "arcade/bath_card.hpp"
#include "arcade/home.hpp"
#include "arcade/language.hpp"
#include "arcade/progress.hpp"
#include "arcade/settings_screen.hpp"
#include "breakout/rules/pieces.hpp"
#include "breakout/view/breakout.hpp"
#include "breakout/view/workshop_game.hpp"
#include "chick/rules/levels.hpp"
#include "chick/rules/pieces.hpp"
#include "chick/view/chick.hpp"
#include "chick/view/workshop_game.hpp"
#include "look/menu.hpp"
#include "look/palette.hpp"
#include "look/settings.hpp"
#include "rope/rules/levels.hpp"
#include "rope/rules/pieces.hpp"
#include "rope/view/rope.hpp"
#include "rope/view/workshop_game.hpp"
#include "runner/rules/run.hpp"
#include "runner/view/runner.hpp"

namespace arcade {
namespace {

namespace kit = tumble::kit;
using Level = std::optional<std::string>;

decltype(Entry::start) starter(const kit::Puzzle& puzzle) {
  return [puzzle](const Level& level, bool autoplay) { puzzle.start({level, autoplay}); };
}

std::string if_any(int amount, const std::string& words) { return amount > 0 ? words : ""; }

std::string stars_won(int stars, std::size_t levels) {
  return if_any(stars, tumble::formatted("{} of {} stars", stars, 3 * levels));
}

decltype(Entry::progress) star_count(const kit::Puzzle& puzzle, std::size_t levels) {
  return [puzzle, levels] { return stars_won(puzzle.stars(), levels); };
}

bool ends_in(std::string_view name, std::string_view lowercase) {
  const auto same = [](char wanted, char c) {
    return wanted == (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
  };
  return name.size() >= lowercase.size() &&
         std::equal(lowercase.rbegin(), lowercase.rend(), name.rbegin(), same);
}

/// Returns the value of `--level`. A JSON file holds only one level, so `:1` after it is dropped.
Level level_wanted(const tumble::Game& game) {
  const Level level = game.argument("--level");
  return level && ends_in(*level, ".json:1") ? level->substr(0, level->size() - 2) : level;
}

std::vector<Entry> add_games(tumble::Game& game, const kit::Workshop& workshop,
                             const std::function<void()>& leave) {
  const kit::Puzzle chicks = chick::add_to(game, leave);
  const kit::Puzzle ropes = rope::add_to(game, leave);
  const auto start_breakout = breakout::add_to(game, leave);
  workshop.add(chick::rules(), chick::workshop_game(chicks));
  workshop.add(rope::rules(), rope::workshop_game(ropes));
  workshop.add(breakout::rules(),
               breakout::workshop_game([start_breakout](const kit::Trial& trial) {
                 start_breakout({std::nullopt, trial.autoplay, trial});
               }));
  std::vector<tumble::Rules> rules{breakout::rules(), chick::rules(), rope::rules(),
                                   runner::rules()};
  const auto start_bath = add_bath(game, workshop, leave, rules);
  kit::add_commands(game, std::move(rules), TUMBLE_LINK_BASE);
  const auto best_run = [&game] {
    const int metres = runner::best_distance(game);
    return if_any(metres, tumble::formatted("Best {} m", metres));
  };
  const auto best_score = [&game] {
    const int score = breakout::best_score(game);
    return if_any(score, "Best " + look::with_commas(score));
  };
  return {{"chick", "Hold the Line", "Draw a line to save it", look::yellow, chick::add_emblem,
           star_count(chicks, chick::level_files().size()), starter(chicks)},
          {"rope", "Sweet Drop", "Cut ropes to feed it", look::orange, rope::add_emblem,
           star_count(ropes, rope::level_files().size()), starter(ropes)},
          {bath_name, "Bath Time", "Dig to fill the tub", look::purple, add_bath_emblem,
           [&game] { return stars_won(bath_stars(game), bath_levels); }, start_bath},
          {"runner", "Hop Along", "One button, no end", look::green, runner::add_emblem, best_run,
           runner::add_to(game, workshop, leave)},
          {"breakout", "Breakout", "Clear the wall", look::blue, breakout::add_emblem, best_score,
           [start_breakout](const Level& level, bool autoplay) {
             start_breakout({level, autoplay});
           }}};
}

/// Returns the game named on the command line, or else the game that a JSON `--level` file is for.
/// The default is Breakout.
std::string game_wanted(tumble::Game& game) {
  const Level level = level_wanted(game);
  if (game.argument("game") || !level || !ends_in(*level, ".json"))
    return game.argument("game").value_or("breakout");
  return kit::game_of_level(game.read_text(*level), *level);
}

void start(tumble::Game& game, const kit::Workshop& workshop, const std::vector<Entry>& entries) {
  const std::string name = game_wanted(game);
  const auto subject = game.argument("subject");
  const bool autoplay = game.argument("--autoplay").has_value();
  if (name == "edit") return subject ? workshop.edit(*subject) : workshop.show_levels();
  if (subject) throw tumble::InputError("\"{:.60}\" was not expected; see --help", *subject);
  if (workshop.open_launch_link()) return;
  if (!game.argument("game") && !level_wanted(game) && !autoplay) {
    if (!workshop.resume_editing()) game.go(home_scene);
    return;
  }
  for (const Entry& entry : entries) {
    if (name.size() == entry.name.size() && ends_in(name, entry.name))
      return entry.start(level_wanted(game), autoplay);
  }
  constexpr std::size_t longest_name = 20;
  if (tumble::is_like_link(name) || name.size() > longest_name)
    return workshop.open(name, autoplay);
  throw tumble::InputError(
      "there is no game named \"{}\"; the choice is bath, breakout, chick, rope or runner", name);
}

}  // namespace

tumble::GameDef definition() {
  return {.title = "Tumble Arcade",
          .id = "tumble-arcade",
          .version = 4,
          .size = {750, 1334},
          .fit = tumble::Fit::expand,
          .window_size = tumble::Vec2{1440, 1080},
          .background = look::paper,
          .least_scale = 0.5F};
}

void set_up(tumble::Game& game) {
  game.option({"game", "NAME|LINK",
               "A game (bath, breakout, chick, rope or runner), a level's link, or edit"});
  game.option(
      {"subject", "GAME|FILE", "After edit: the game to make a level for, or a level file"});
  game.option({"--level", "FILE[:N]", "Play a level file, or an LBreakout set from its Nth level"});
  game.option({"--autoplay", "", "Let a bot, or the level's proof, play"});
  game.embed(look::asset_files());
  game.embed(glyphs());
  const auto leave = [&game] { look::go(game, home_scene); };
  const auto fetch_bath = [&game, leave](const std::string& name, const std::string& level) {
    if (name != bath_name) return false;
    game.load_later_program(level);
    leave();
    return true;
  };
  const kit::Workshop workshop{game, {TUMBLE_LINK_BASE, leave, fetch_bath}, look::theme(game)};
  const auto home = std::make_shared<Home>(
      Home{add_games(game, workshop, leave), [workshop] { workshop.edit(); },
           [workshop] { workshop.show_levels(); }, [&game] { look::go(game, settings_scene); }});
  game.scene(home_scene, [&game, home](tumble::Scene& scene) { show_home(game, scene, *home); });
  game.scene(settings_scene,
             [&game, leave](tumble::Scene& scene) { show_settings(game, scene, leave); });
  const auto apply_settings = [&game] {
    look::apply_sound_settings(game);
    apply_language(game);
  };
  game.on_saved_elsewhere([apply_settings](const std::string& /*key*/) { apply_settings(); });
  game.on_link([&game, apply_settings](const std::string& text) {
    if (!tumble::is_exported_saves(text)) return;
    game.go(settings_scene, load_progress(game, text));
    apply_settings();
  });
  game.on_start([&game, workshop, home, apply_settings] {
    apply_settings();
    start(game, workshop, home->entries);
  });
}

}  // namespace arcade
