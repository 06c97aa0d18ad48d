#include "app/game_state.hpp"

#include <map>

#include <tumble/core/hasher.hpp>
#include <tumble/data/json.hpp>

namespace tumble {
namespace {

GameDef checked(GameDef def, const std::optional<ProjectInfo>& project) {
  if (project && def.title == GameDef{}.title) def.title = project->name;
  if (project && def.id.empty()) def.id = project->id;
  check::within("size", def.size, 1, 65536);
  check::within("least_scale", def.least_scale, 0, 16);
  check::within("window_size", def.window_size.value_or(def.size), 1, 65536);
  if (def.id.empty()) def.id = reduced_to_id(def.title);
  if (def.id.empty() || def.id != reduced_to_id(def.id)) {
    throw Error("a game's id is made of letters, digits, '-', '_' and '.', unlike \"{}\"", def.id);
  }
  return def;
}

}  // namespace

GameState::GameState(GameDef given, std::optional<ProjectInfo> info,
                     std::unique_ptr<Audio::State> audio_state)
    : project(std::move(info)),
      def(checked(std::move(given), project)),
      finder(def.assets, def.densities),
      sound(*audio_state),
      audio(std::move(audio_state)) {
  sound.load = [this](std::string_view name, bool waits) {
    return waits ? finder.read(finder.exact(name)) : finder.try_read(finder.exact(name));
  };
  sound.full_name = [this](std::string_view name) { return finder.exact(name).name; };
  director.saves_arrived.connect([this](const Value& news) {
    saves.hear(news);
    action_map.read_choices();
  });
}

void GameState::start(const StartConditions& start, Saves opened) {
  if (std::exchange(started, true)) throw Error("a game can be run only once; make another");
  random = Random{start.seed};
  arguments = start.arguments;
  preferences = start.preferences;
  cache.language = preferences.language;
  saves = std::move(opened);
  action_map.read_choices();
  finder.screen_density = start.density;
  director.input.apply(start.view);
  director.input.link = start.link;
  director.input.today = start.today;
  starting.emit();
  director.start();
}

Value GameState::summary() const {
  Value sourced = state_source ? state_source() : Value{};
  if (sourced.is_list()) return sourced;
  if (sourced.object().empty() && probes.object().empty()) return state;
  Value::Object whole;
  std::map<std::string_view, std::size_t> places;  // `Value`'s own `[]` is a linear search.
  for (const Value::Object* members : {&probes.object(), &state.object(), &sourced.object()}) {
    for (const auto& [key, value] : *members) {
      const auto [found, is_new] = places.try_emplace(key, whole.size());
      if (is_new) whole.emplace_back(key, Value{});
      whole[found->second].second = value;
    }
  }
  return whole;
}

std::string GameState::node_hash() const { return formatted("{:016x}", director.node_hash()); }

std::string GameState::hash() const {
  Hasher hasher;
  hasher.word(director.hash());
  hasher.word(random.state());
  hasher.text(to_json(summary()));
  return formatted("{:016x}", hasher.result());
}

}  // namespace tumble
