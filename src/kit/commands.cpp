#include <tumble/kit/commands.hpp>

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>
#include <tumble/levels/proof.hpp>

#include "core/folding.hpp"
#include "core/spelling.hpp"
#include "data/document.hpp"
#include "kit/game_registry.hpp"
#include "kit/themed_ui.hpp"
#include "levels/level_format.hpp"
#include "levels/proof_check.hpp"
#include "platform/files.hpp"

namespace tumble::kit {
namespace {

const Rules& rules_named(const std::vector<Rules>& games, const std::string& name,
                         const std::string& source) {
  std::vector<std::string> names;
  names.reserve(games.size());
  for (const Rules& rules : games) names.push_back(rules.name);
  if (const std::string* match = find_matching(name, names)) return *find_named(games, *match);
  throw InputError("{}: there is no game named \"{:.60}\"{}", source, one_line(name),
                   suggestion(name, names));
}

int run_share(const GameRegistry& catalogue, const CommandCall& call) {
  if (call.words.size() != 1) throw InputError("share takes one file, not {}", call.words.size());
  const std::string& path = call.words[0];
  auto [rules, level] = catalogue.open_file(path);
  const Verdict verdict = verify(rules, level);
  if (verdict.won()) level.proof = winning_proof(rules, *level.proof, verdict);
  std::string link;
  try {
    link = write_link(level, rules, call.option("--address").value_or(catalogue.address));
  } catch (const InputError& error) {
    throw InputError("{}: {}", path, error.what());
  }
  if (!verdict.won()) warn(formatted("{}: it will open as unverified: {}", path, verdict.reason));
  say(call.json ? to_json({{"link", link}, {"verified", verdict.won()}}) : link, stdout);
  return 0;
}

int run_unpack(const GameRegistry& catalogue, const CommandCall& call) {
  std::string text;
  // A shell splits a link that was broken across lines into several words.
  for (const std::string& word : call.words) text += word + " ";
  const auto [rules, level] = catalogue.open_link(text);
  const std::string file = write_level(level, rules);
  std::fputs((call.json ? to_json(parse_json(file, "")) + "\n" : file).c_str(), stdout);
  return 0;
}

}  // namespace

GameRegistry::Opened GameRegistry::open_file(const std::string& path) const {
  const std::string bytes = platform::read_file(path, largest_level_file);
  const Rules& rules = rules_named(games, game_of_level(bytes, path), path);
  return {rules, read_level(bytes, path, rules)};
}

GameRegistry::Opened GameRegistry::open_link(std::string_view text) const {
  const Rules& rules = rules_named(games, game_of_link(text), "this link");
  return {rules, read_link(text, rules)};
}

bool names_link(std::string_view word) {
  constexpr std::size_t longest_plain_name = 40;
  const bool is_long_word =
      word.size() > longest_plain_name && word.find_first_of("./\\") == std::string_view::npos;
  return is_long_word || word.find("://") != std::string_view::npos || is_like_link(word);
}

void say(const std::string& line, std::FILE* stream) { std::fprintf(stream, "%s\n", line.c_str()); }

std::string counted(std::int64_t count, std::string_view one, std::string_view several) {
  return formatted("{} {}", count, count == 1 ? one : several);
}

std::string game_of_level(std::string_view bytes, const std::string& file) {
  const Document document{bytes, file, "a level", level_format};
  return document.text(document.required(document.root(), "game"), "game");
}

void add_commands(Game& game, std::vector<Rules> games, std::string address) {
  const auto shared = std::make_shared<GameRegistry>();
  shared->games = std::move(games);
  shared->address = std::move(address);
  game.command({.name = "verify",
                .words = "[FILE|LINK...]",
                .help = "Replay each level's proof, or that of each link on standard input",
                .run = [shared](const CommandCall& call) { return run_verify(*shared, call); }});
  game.command(
      {.name = "solve",
       .words = "FILE",
       .help = "Search for a win, and write the level with its proof",
       .options = {{"--seconds", "N", "Search for this long (30)"},
                   {"--tries", "N", "Or make this many tries, with the same result on any machine"},
                   {"--seed", "N", "Make other tries"},
                   {"--out", "FILE", "Write the level here, and not to standard output"}},
       .run = [shared](const CommandCall& call) { return run_solve(*shared, call); }});
  game.command({.name = "share",
                .words = "FILE",
                .help = "Print the link to a level",
                .options = {{"--address", "URL", "Where the game is on the web"}},
                .run = [shared](const CommandCall& call) { return run_share(*shared, call); }});
  game.command({.name = "unpack",
                .words = "LINK",
                .help = "Print the level in a link",
                .run = [shared](const CommandCall& call) { return run_unpack(*shared, call); }});
}

}  // namespace tumble::kit
