#include "app/replay.hpp"

#include <limits>
#include <span>

#include <tumble/core/error.hpp>
#include <tumble/core/format.hpp>
#include <tumble/data/json.hpp>
#include <tumble/platform/shared.hpp>

#include "data/document.hpp"

namespace tumble {
namespace {

constexpr int replay_format = 2;
constexpr int largest_int = std::numeric_limits<int>::max();

struct Spelling {
  std::string_view name;
  std::size_t values;
  /// Whether one more number follows if it is not 0.
  bool has_extra = false;
};
// The name and number of values of each type of input, in the order of `Input::Type`.
constexpr std::array<Spelling, 21> spellings{{{"down", 3},
                                              {"move", 3},
                                              {"up", 3},
                                              {"cancel", 1},
                                              {"key_down", 1, true},
                                              {"key_up", 1, true},
                                              {"axis", 2, true},
                                              {"focus", 1, true},
                                              {"view", 8},
                                              {"link", 1},
                                              {"shared", 1},
                                              {"wheel", 3, true},
                                              {"edit", 5},
                                              {"job", 2},
                                              {"day", 1},
                                              {"saves", 1},
                                              {"pad", 2},
                                              {"device_tilt", 2},
                                              {"answer", 2},
                                              {"refusal", 2},
                                              {"message", 1}}};

bool is_key(Input::Type type) { return type == Input::key_down || type == Input::key_up; }

bool holds_json(Input::Type type) {
  return type == Input::saves || type == Input::answer || type == Input::message;
}

bool ends_in_text(Input::Type type) {
  return type == Input::link || type == Input::edit || type == Input::refusal || holds_json(type);
}

Value to_row(std::int64_t tick, const Input& input) {
  const Spelling& spelling = spellings.at(input.type);
  Value::List row{tick, spelling.name};
  const bool has_extra = spelling.has_extra && input.values.at(spelling.values) != 0;
  row.insert(row.end(), input.values.data(),
             input.values.data() + spelling.values + (has_extra ? 1 : 0));
  if (is_key(input.type)) row[2] = platform::name_of(static_cast<Key>(input.values[0]));
  if (ends_in_text(input.type)) row.back() = input.text;
  return row;
}

Replay::Stamped from_row(const Document& file, const Value& item, int earliest) {
  const Value::List& row = file.list(item, "input");
  const auto spelling = std::find_if(spellings.begin(), spellings.end(), [&](const Spelling& s) {
    return (row.size() == 2 + s.values || (s.has_extra && row.size() == 3 + s.values)) &&
           row[1].text() == s.name;
  });
  if (spelling == spellings.end())
    file.fail(item, formatted("unknown input {:.60}", to_json(item)));
  Replay::Stamped stamped{file.integer(row[0], "tick", earliest, largest_int),
                          {static_cast<Input::Type>(spelling - spellings.begin())}};
  auto& [type, values, text] = stamped.input;
  if (ends_in_text(type)) text = file.text(row.back(), spelling->name);
  if (is_key(type)) {
    const auto key = platform::key_named(row[2].text());
    if (!key) file.fail(item, formatted("unknown key {:.60}", to_json(row[2])));
    values[0] = static_cast<int>(*key);
  }
  for (std::size_t i = is_key(type) ? 1 : 0; i + (ends_in_text(type) ? 3 : 2) < row.size(); ++i) {
    values[i] = file.integer(row[2 + i], spelling->name, -Input::farthest, Input::farthest);
  }
  if (type == Input::pad || (stamped.input.pad_used() && row.size() > 2 + spelling->values))
    file.integer(type == Input::pad ? row[2] : row.back(), "pad", 0, most_pads - 1);
  if (type == Input::device_tilt) {
    for (const Value& tilt : {row[2], row[3]})
      file.number(tilt, "tilt", -Input::per_tilt, Input::per_tilt);
  } else if (type == Input::axis) {
    file.integer(row[2], "axis", 0, platform::axis_count - 1);
    file.number(row[3], "tilt", -Input::per_tilt, Input::per_tilt);
  } else if (holds_json(type)) {
    try {
      stamped.input.news();
    } catch (const InputError& error) {
      file.fail(item, error.what());
    }
  } else if (type == Input::focus) {
    file.integer(row[2], "focus", 0, 1);
  } else if (type == Input::shared) {
    file.integer(row[2], "shared", 0, static_cast<int>(Shared::failed));
  } else if (type <= Input::cancel) {
    file.integer(row[2], "pointer", 0, platform::most_pointers - 1);
  } else if (type == Input::view && (values[2] <= values[0] || values[3] <= values[1])) {
    file.fail(item, "the view is empty");
  }
  return stamped;
}

TextByName arguments_of(const Document& file) {
  TextByName texts;
  const Value& arguments = file.object(file.required(file.root(), "arguments"), "arguments");
  for (const auto& [name, text] : arguments.object()) texts[name] = file.text(text, name);
  return texts;
}

std::vector<FileRead> files_of(const Document& file) {
  std::vector<FileRead> reads;
  for (const Value& item : file.list(file.required(file.root(), "files"), "files")) {
    const bool failed = !item["error"].is_null();
    const char* key = failed ? "error" : "text";
    reads.push_back({file.text(file.required(item, "path"), "path"),
                     file.text(file.required(item, key), key), failed});
  }
  return reads;
}

Preferences preferences_of(const Document& file) {
  const Value& root = file.root()["preferences"];
  file.object(root, "preferences");
  file.warn_of_unknown(root, {"language", "reduced_motion", "has_full_screen", "is_touch_screen"});
  const auto flag = [&](const char* key) { return file.boolean(file.required(root, key), key); };
  return {file.text(file.required(root, "language"), "language"), flag("reduced_motion"),
          flag("has_full_screen"), !root["is_touch_screen"].is_null() && flag("is_touch_screen")};
}

}  // namespace

bool has_play(const Replay& replay) {
  return std::any_of(replay.inputs.begin(), replay.inputs.end(), [](const Replay::Stamped& each) {
    return each.input.type == Input::down || each.input.type == Input::key_down;
  });
}

Replay read_replay(std::string_view bytes, const std::string& path) {
  const Document file{bytes, path, "a replay", replay_format};
  const Value& root = file.root();
  const auto field = [&](std::string_view key) -> const Value& { return file.required(root, key); };
  if (root["input"].is_null()) file.fail(root, "this is not a replay: it has no \"input\"");
  file.warn_of_unknown(
      root, {"format", "simulation", "game", "version", "link", "seed", "density", "today",
             "preferences", "ticks", "hash", "arguments", "files", "saves", "input", "holds"});
  Replay replay{.game = file.text(field("game"), "game"),
                .version = file.integer(field("version"), "version", -largest_int, largest_int),
                .simulation = file.integer(field("simulation"), "simulation", 1, largest_int),
                .start = {.seed = static_cast<std::uint32_t>(
                              file.number(field("seed"), "seed", 0, UINT32_MAX)),
                          .arguments = arguments_of(file),
                          .saves = file.object(field("saves"), "saves"),
                          .link = file.text(field("link"), "link")},
                .files = files_of(file),
                .ticks = file.integer(field("ticks"), "ticks", 0, largest_int),
                .hash = file.text(field("hash"), "hash")};

  if (!root["density"].is_null())
    replay.start.density = static_cast<float>(file.number(root["density"], "density", 0, 1e6));

  if (!root["today"].is_null())
    replay.start.today = file.integer(root["today"], "today", 0, Input::farthest);

  if (!root["preferences"].is_null()) replay.start.preferences = preferences_of(file);

  const Value::List& rows = file.list(field("input"), "input");
  const auto first = rows.empty() ? Replay::Stamped{} : from_row(file, rows[0], 0);
  if (first.tick != 0 || first.input.type != Input::view) {
    file.fail(field("input"), "the input must begin with the view at tick 0");
  }
  replay.start.view = first.input;
  for (const Value& row : std::span{rows}.subspan(1)) {
    const auto earliest = replay.inputs.empty() ? 1 : replay.inputs.back().tick;
    replay.inputs.push_back(from_row(file, row, static_cast<int>(earliest)));
  }
  return replay;
}

std::string write_replay(const Replay& replay) {
  const StartConditions& start = replay.start;
  Value root{{"format", replay_format},
             {"simulation", replay.simulation},
             {"game", replay.game},
             {"version", replay.version},
             {"seed", start.seed},
             {"link", start.link},
             {"density", start.density},
             {"today", start.today},
             {"preferences",
              {{"language", start.preferences.language},
               {"reduced_motion", start.preferences.reduced_motion},
               {"has_full_screen", start.preferences.has_full_screen},
               {"is_touch_screen", start.preferences.is_touch_screen}}},
             {"ticks", replay.ticks},
             {"hash", replay.hash},
             {"arguments", Value::Object(start.arguments.begin(), start.arguments.end())},
             {"files", Value::List{}},
             {"saves", start.saves.object()}};
  if (!replay.holds.empty()) root["holds"] = replay.holds;
  for (const auto& [path, text, failed] : replay.files) {
    root["files"].push({{"path", path}, {failed ? "error" : "text", text}});
  }
  Value& rows = root["input"];
  rows.push(to_row(0, start.view));
  for (const auto& [tick, input] : replay.inputs) rows.push(to_row(tick, input));
  return to_json(root, 2) + "\n";
}

}  // namespace tumble
