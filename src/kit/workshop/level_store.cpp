#include "kit/workshop/level_store.hpp"

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>
#include <tumble/kit/commands.hpp>
#include <tumble/levels/level_file.hpp>

#include "core/folding.hpp"
#include "core/utf8.hpp"
#include "kit/themed_ui.hpp"
#include "levels/level_format.hpp"
#include "levels/proof_check.hpp"

namespace tumble::kit {
namespace {

constexpr std::string_view key_start = "workshop/levels/";
constexpr std::string_view author_key = "workshop/author";

Value value_of(const SavedLevel& kept) {
  return parse_json(write_level(kept.level, kept.workshop_game->rules), "");
}

}  // namespace

bool LevelStore::is_key(std::string_view key) { return key.starts_with(key_start); }

const WorkshopGame& LevelStore::game_named(const std::string& name) const {
  for (const WorkshopGame& workshop_game : games_) {
    if (folded(workshop_game.rules.name) == folded(name)) return workshop_game;
  }
  throw InputError("this level is for \"{:.40}\", a game that is not here; an update may have it",
                   one_line(name));
}

std::vector<std::string> LevelStore::keys() const {
  std::vector<std::pair<int, std::string>> found;
  for (const std::string& key : game_.saved_keys(key_start)) {
    const Value value = game_.saved(key);
    if (value.is_object()) found.emplace_back(value["order"].integer(), key);
  }
  std::sort(found.rbegin(), found.rend());
  std::vector<std::string> keys;
  keys.reserve(found.size());
  for (auto& entry : found) keys.push_back(std::move(entry.second));
  return keys;
}

SavedLevel LevelStore::load(const std::string& key) const {
  const Value saved = game_.saved(key);
  seen_[key] = saved;
  const std::string file = file_of(key);
  const std::string name = "the saved level";
  SavedLevel kept{key, &game_named(game_of_level(file, name))};
  kept.level = read_draft(file, name, kept.workshop_game->rules);
  kept.is_received = saved["received"].boolean();
  kept.name = saved["name"].text();
  if (saved["stars"].is_number()) kept.stars = saved["stars"].integer();
  return kept;
}

std::string LevelStore::file_of(const std::string& key) const {
  return to_json(game_.saved(key)["level"], 2) + "\n";
}

std::string LevelStore::fresh_key() const {
  while (true) {
    std::string key = formatted("{}{:08x}", key_start, game_.random().bits());
    if (game_.saved(key).is_null()) return key;
  }
}

void LevelStore::keep(const SavedLevel& kept) const {
  Value& seen = seen_[kept.key];
  Value saved = seen;
  if (!saved.is_object()) {
    const std::vector<std::string> others = keys();
    const double last = others.empty() ? 0 : game_.saved(others[0])["order"].number();
    saved = {{"order", last + 1}};
  }
  saved["received"] = kept.is_received;
  saved["stars"] = kept.stars ? Value{*kept.stars} : Value{};
  saved["name"] = kept.name.empty() ? Value{} : Value{kept.name};
  saved["level"] = value_of(kept);
  if (saved == seen) return;
  game_.save_edited(kept.key, saved, seen);
  seen = std::move(saved);
}

SavedLevel LevelStore::keep_once(SavedLevel kept) const {
  // If the level comes with an outdated proof, the saved copy's may have been mended, so any proof
  // matches.
  const bool any_proof =
      kept.level.proof && is_outdated(*kept.level.proof, kept.workshop_game->rules);
  const auto essence = [any_proof](Value level) {
    level["format"] = {};
    if (any_proof) level["proof"] = level["proof"].is_object();
    return level;
  };
  const Value level = essence(value_of(kept));
  for (const std::string& key : keys()) {
    const Value saved = game_.saved(key);
    if (saved["level"].is_object() && essence(saved["level"]) == level &&
        saved["received"].boolean() == kept.is_received)
      return load(key);
  }
  kept.key = fresh_key();
  keep(kept);
  return kept;
}

std::function<void()> LevelStore::remove(const std::string& key) const {
  const Value saved = game_.saved(key);
  game_.save_edited(key, {}, saved);
  seen_.erase(key);
  return [&game = game_, key, saved] { game.save_edited(key, saved, Value{}); };
}

std::string LevelStore::author() const {
  return std::string{utf8::part(game_.saved(author_key).text(), 0, longest_title)};
}

void LevelStore::set_author(const std::string& name) const { game_.save(author_key, name); }

}  // namespace tumble::kit
