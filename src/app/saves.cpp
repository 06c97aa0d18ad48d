#include "app/saves.hpp"

#include <tumble/data/json.hpp>

#include "data/compression.hpp"
#include "platform/system.hpp"

namespace tumble {
namespace {

constexpr int save_format = 1;
constexpr std::string_view file_name = "save.json";
constexpr std::string_view copy_name = "save.copy.json";
/// Longer than a busy tab goes without hearing of another's write.
constexpr double recent_seconds = 10;

/// Gives the name that it is kept under, which no other damaged save had.
std::string set_aside(const platform::Storage& storage, const std::string& text) {
  std::string name = "save.damaged.json";
  if (storage.read(name).value_or(text) != text)
    name = formatted("save.damaged-{:08x}.json", crc32(text));
  storage.write(name, text);
  return name;
}

}  // namespace

std::optional<Value> read_save(std::string_view text, const std::string& place,
                               std::string& damage) {
  damage = place + ": not a save";
  Value root;
  try {
    root = parse_json(text, place);
  } catch (const InputError& error) {
    damage = error.what();
  }
  const double format = std::as_const(root)["format"].number();
  if (format > save_format) throw InputError("{}: saved by a newer version of this game", place);
  if (format != save_format || !root["values"].is_object()) return std::nullopt;
  return std::move(root["values"]);
}

Saves::Saves(platform::Storage storage) : storage_(std::move(storage)) {
  try {
    const auto turn = storage_->take_turn();
    values_ = read_stored();
  } catch (const InputError& error) {
    values_ = last_good();
    platform::tell_player(formatted("{}; progress will not be saved", error.what()));
    warned_ = true;
  }
}

bool Saves::attach(platform::Storage storage) {
  if (storage_) return true;
  const Saves stored{storage};
  for (const Value* side : {&std::as_const(values_), &stored.values_}) {
    for (const auto& [key, value] : side->object()) {
      if (std::as_const(values_)[key] != stored.values_[key]) return false;
    }
  }
  storage_ = std::move(storage);
  return true;
}

/// Throws if what is stored must not be overwritten.
Value Saves::read_stored() const {
  const auto text = storage_->read(file_name);
  if (!text) return {};
  std::string damage;
  if (auto values = read_save(*text, storage_->place_of(file_name), damage))
    return std::move(*values);
  warn(formatted("{}; it is kept as {}", damage, set_aside(*storage_, *text)));
  Value good = last_good();
  store(good);
  return good;
}

Value Saves::last_good() const {
  try {
    std::string damage;
    return read_save(storage_->read(copy_name).value_or(""), "", damage).value_or(values_);
  } catch (const InputError&) {
    return values_;
  }
}

void Saves::store(const Value& values) const {
  Value::Object kept = values.object();
  std::erase_if(kept, [](const Value::Member& member) { return member.second.is_null(); });
  const std::string text =
      to_json({{"format", save_format}, {"values", std::move(kept)}}, 2) + "\n";
  try {
    storage_->write(file_name, text);
  } catch (const InputError&) {
    storage_->remove(copy_name);  // Its room may be enough.
    storage_->write(file_name, text);
    return;
  }
  try {
    storage_->write(copy_name, text);
  } catch (const InputError&) {
    return;  // An older copy is better than none.
  }
}

void Saves::set(std::string_view key, Value value, bool keeps_rival) {
  // What could not be read back must not be written.
  parse_json(to_json(Value::List{Value::List{value}}), formatted("the value saved as \"{}\"", key));
  Value known = std::exchange(values_[key], std::move(value));
  if (!storage_) return;
  unstored_.try_emplace(std::string{key}, Change{std::move(known), keeps_rival});
  try {
    const auto turn = storage_->take_turn();
    // Read again, to keep what another window of the game has saved under other keys.
    Value stored = read_stored();
    forget_old();
    std::vector<Recent> changes;
    changes.reserve(unstored_.size());
    for (const auto& [name, change] : unstored_)
      changes.push_back({name, change, std::as_const(stored)[name], platform::seconds_now()});
    store_changes(std::move(stored));
    recent_.insert(recent_.end(), changes.begin(), changes.end());
  } catch (const InputError& error) {
    complain(error);
  }
}

void Saves::mend() {
  forget_old();
  if (recent_.empty()) return;
  try {
    const auto turn = storage_->take_turn();
    const Value stored = read_stored();
    for (Recent& each : recent_) {
      const Value& value = stored[each.key];
      if (value != each.replaced || value == std::as_const(values_)[each.key]) continue;
      unstored_.try_emplace(each.key, each.change);
      --each.mends_left;
    }
    if (!unstored_.empty()) store_changes(stored);
  } catch (const InputError& error) {
    complain(error);
  }
}

void Saves::store_changes(Value stored) {
  for (const auto& [name, change] : unstored_) {
    Value rival = std::exchange(stored[name], values_[name]);
    if (!change.keeps_rival || rival == change.known || rival == values_[name]) continue;
    const std::string spare = formatted("{}-{:08x}", name, crc32(to_json(rival)));
    stored[spare] = std::move(rival);
  }
  store(stored);
  unstored_.clear();
}

void Saves::complain(const InputError& error) {
  if (!std::exchange(warned_, true))
    platform::tell_player(formatted("{}; progress is not being saved", error.what()));
}

void Saves::forget_old() {
  const double oldest = platform::seconds_now() - recent_seconds;
  std::erase_if(recent_,
                [&](const Recent& each) { return each.time < oldest || each.mends_left == 0; });
}

}  // namespace tumble
