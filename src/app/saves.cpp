#include "app/saves.hpp"

namespace tumble {

Saves::Saves(const Value& values) { hear(values); }

const Value& Saves::get(std::string_view key) {
  static const Value nothing;
  const auto found = entries_.find(key);
  if (found == entries_.end()) return nothing;
  if (!found->second.is_from_this_run && !was_read(key)) read_.emplace(key);
  return found->second.value;
}

std::vector<std::string> Saves::keys_under(std::string_view prefix) const {
  std::vector<std::string> keys;
  for (auto each = entries_.lower_bound(prefix);
       each != entries_.end() && each->first.starts_with(prefix); ++each) {
    if (!each->second.value.is_null()) keys.push_back(each->first);
  }
  return keys;
}

void Saves::set(std::string_view key, Value value, const std::optional<Value>& base) {
  SaveChange change{save_text(key, value)};
  if (base) change.base = save_text(key, *base);
  add_change(changes_, std::string{key}, std::move(change));
  entries_[std::string{key}] = {std::move(value), true};
}

void Saves::hear(const Value& news) {
  for (const auto& [key, value] : news.object()) entries_[key] = {value};
}

Value Saves::values() const {
  Value::Object values;
  for (const auto& [key, entry] : entries_) {
    if (!entry.value.is_null()) values.emplace_back(key, entry.value);
  }
  return values;
}

}  // namespace tumble
