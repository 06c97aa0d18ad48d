#include <tumble/kit/commands.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>
#include <tumble/tumble.hpp>

#include "app/game_state.hpp"
#include "arcade/arcade.hpp"
#include "breakout/rules/level_set.hpp"
#include "breakout/rules/pieces.hpp"
#include "chick/rules/levels.hpp"
#include "chick/rules/pieces.hpp"
#include "data/compression.hpp"
#include "fuzz/targets.hpp"
#include "levels/level_format.hpp"
#include "levels/link_code.hpp"
#include "levels/playthrough.hpp"
#include "platform/files.hpp"
#include "rope/rules/levels.hpp"
#include "rope/rules/pieces.hpp"
#include "runner/rules/run.hpp"

namespace tumble::fuzz {
namespace {

constexpr int ticks_played = 90;

const Rules& rules_named(const std::string& name) {
  for (const Rules* rules :
       {&breakout::rules(), &chick::rules(), &rope::rules(), &runner::rules()}) {
    if (rules->name == name) return *rules;
  }
  throw InputError("no such game");
}

template <class Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// Starting the arcade costs as much as hundreds of readings, so only one input in `every` does.
bool is_shown(std::string_view bytes, std::uint32_t every) { return crc32(bytes) % every == 0; }

void show(const TesterDef& def, std::initializer_list<const char*> buttons) {
  Game game{arcade::definition()};
  arcade::set_up(game);
  Tester test{game, def};
  for (const char* tag : buttons) {
    test.step(20);
    test.draw_calls();
    for (const Node& button : test.scene().find_all(tag)) {
      test.tap(button.to_world({}));
      break;
    }
  }
  test.step(20);
  test.draw_calls();
}

void simulate(const Level& level, std::string_view bytes) {
  const Rules& rules = rules_named(level.game);
  if (read_level(write_level(level, rules), "written", rules) != level)
    throw std::logic_error{"the level changes when it is written and read"};
  Moves moves = level.proof ? level.proof->moves : proposal(rules, level, {}, 1, 0);
  Playthrough{rules, level, std::move(moves), true}.advance(ticks_played);
  if (!is_shown(bytes, 32) || room_in_link(level, rules) < 0) return;
  const std::string link = write_link(level, rules);
  if (read_link(link, rules) != level) throw std::logic_error{"the level changes in a link"};
  show({.link = link}, {is_shown(bytes, 64) ? "remix" : "play"});
}

Level level_in(std::string_view bytes) {
  return read_level(bytes, "a.json", rules_named(kit::game_of_level(bytes, "a.json")));
}

bool run_level(std::string_view bytes) {
  const auto level = accepted([bytes] { return level_in(bytes); });
  if (level) simulate(*level, bytes);
  return level.has_value();
}

/// The bytes are the body of a code, so that the checksum stops none of them. They are also
/// searched for a code, as any text is.
bool run_link(std::string_view bytes) {
  if (is_like_link(bytes)) accepted([bytes] { return game_of_link(bytes); });
  CodeWriter writer;
  const std::string_view body = bytes.substr(0, bytes.find_last_not_of('\0') + 1);
  for (const char byte : body) writer.bits(static_cast<unsigned char>(byte), 8);
  if (writer.length() > longest_link) return false;
  const std::string code = writer.code();
  const auto level = accepted([&code] { return read_link(code, rules_named(game_of_link(code))); });
  if (level) simulate(*level, bytes);
  return level.has_value();
}

bool run_lbreakout(std::string_view bytes) {
  const auto levels = accepted([bytes] { return breakout::read_level_set(bytes, "a.set"); });
  if (levels) simulate(levels->back(), bytes);
  return levels.has_value();
}

bool run_replay(std::string_view bytes) {
  const auto replay = accepted([bytes] { return read_replay(bytes, "a.json"); });
  if (!replay || !is_shown(bytes, 8)) return replay.has_value();
  Game game{arcade::definition()};
  arcade::set_up(game);
  GameState& state = GameState::of(game);
  state.files = replay->files;
  state.replaying = true;
  accepted([&] {
    state.start(replay->start, Saves{replay->start.saves});
    auto next = replay->inputs.begin();
    while (state.director.ticks < ticks_played && !state.director.quitting) {
      std::vector<Input> inputs;
      for (; next != replay->inputs.end() && next->tick <= state.director.ticks + 1; ++next)
        inputs.push_back(next->input);
      state.director.tick(inputs);
    }
    return true;
  });
  return true;
}

bool run_save(std::string_view bytes) {
  std::string damage;
  const Value values = accepted([&] { return read_save(bytes, "save.json", damage); })
                           .value_or(std::nullopt)
                           .value_or(Value{});
  if (!values.is_object() || !is_shown(bytes, 4)) return values.is_object();
  const std::array games{"breakout", "chick", "rope", "runner", "edit"};
  show({.arguments = {games.at(crc32(bytes) / 4 % games.size())}, .saves = values}, {"play"});
  return true;
}

std::vector<std::string> level_seeds() {
  std::vector<std::string> seeds{R"({"format": 1, "game": "runner", "seed": 4, "distance": 100})"};
  for (const auto files : {breakout::level_files(), chick::level_files(), rope::level_files()}) {
    for (const EmbeddedFile& file : files) seeds.emplace_back(file.bytes.begin(), file.bytes.end());
  }
  return seeds;
}

std::vector<std::string> link_seeds() {
  std::vector<std::string> seeds;
  for (const std::string& file : level_seeds()) {
    const Level level = level_in(file);
    CodeReader reader{write_link(level, rules_named(level.game))};
    std::string body;
    for (std::size_t bit = 0; const auto flag = accepted([&reader] { return reader.flag(); });
         ++bit) {
      body.resize(bit / 8 + 1);
      body.back() = static_cast<char>(body.back() | (*flag ? 0x80 >> (bit % 8) : 0));
    }
    if (run_link(body)) seeds.push_back(body);
  }
  return seeds;
}

std::vector<std::string> stored(const char* name) {
  return {platform::read_file(formatted("tests/{}", name), largest_level_file)};
}

}  // namespace

std::vector<Target> play_targets() {
  return {{"link", run_link, link_seeds},
          {"level", run_level, level_seeds},
          {"replay", run_replay, [] { return stored("stored/replay-1.json"); }},
          {"save", run_save, [] { return stored("stored/save-1.json"); }},
          {"lbreakout", run_lbreakout, [] { return stored("fuzz/seeds/lbreakout.txt"); }}};
}

}  // namespace tumble::fuzz
