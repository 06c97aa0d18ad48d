#include "app/game_state.hpp"

#include <map>

#include <tumble/data/json.hpp>

#include "core/hasher.hpp"

namespace tumble {
namespace {

GameDef checked(GameDef def, const std::optional<Identity>& identity) {
  if (identity && def.title == GameDef{}.title) def.title = identity->name;
  if (identity && def.id.empty()) def.id = identity->id;
  check::within("size", def.size, 1, 65536);
  check::within("window_size", def.window_size.value_or(def.size), 1, 65536);
  if (def.id.empty()) def.id = reduced_to_id(def.title);
  if (def.id.empty() || def.id != reduced_to_id(def.id)) {
    throw Error("a game's id is made of letters, digits, '-', '_' and '.', unlike \"{}\"", def.id);
  }
  return def;
}

std::unique_ptr<Audio::State> make_sound(AssetCache& cache) {
  auto sound = std::make_unique<Audio::State>();
  sound->load = [&finder = cache.finder](std::string_view name) {
    return finder.try_read(finder.exact(name));
  };
  cache.sound = sound.get();
  return sound;
}

}  // namespace

GameState::GameState(GameDef given)
    : identity(Identity::shipped()),
      def(checked(std::move(given), identity)),
      cache(def.assets, def.densities, def.textures),
      audio(make_sound(cache)) {}

void GameState::start(const Setting& setting, Saves opened) {
  if (std::exchange(started, true)) throw Error("a game can be run only once; make another");
  random = Random{setting.seed};
  arguments = setting.arguments;
  preferences = setting.preferences;
  saves = std::move(opened);
  cache.finder.screen_density = setting.density;
  director.input.apply(setting.view);
  director.input.link = setting.link;
  director.input.today = setting.today;
  starting.emit();
  director.start();
}

Value GameState::whole_summary() const {
  Value scripted = script_summary ? script_summary() : Value{};
  if (scripted.is_list()) return scripted;
  if (scripted.object().empty()) return summary;
  Value::Object whole;
  std::map<std::string_view, std::size_t> places;  // `Value`'s own `[]` searches every member.
  for (const Value::Object* members : {&summary.object(), &scripted.object()}) {
    for (const auto& [key, value] : *members) {
      const auto [found, is_new] = places.try_emplace(key, whole.size());
      if (is_new) whole.emplace_back(key, Value{});
      whole[found->second].second = value;
    }
  }
  return whole;
}

std::string GameState::hash() const {
  Hasher hasher;
  hasher.word(director.hash());
  hasher.word(random.state());
  hasher.text(to_json(whole_summary()));
  return formatted("{:016x}", hasher.result());
}

}  // namespace tumble
