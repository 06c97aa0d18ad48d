#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include <tumble/data/value.hpp>

#include "app/save_file.hpp"

namespace tumble {

/// The saved values as a game sees them. They change only by the game's own calls and by recorded
/// input, so they replay exactly. `SaveSync` keeps the storage in step with them.
class Saves {
 public:
  explicit Saves(const Value& values = {});

  /// Null if nothing is saved under the key.
  const Value& get(std::string_view key);
  /// The keys that begin so and have a value, in order of their spelling.
  std::vector<std::string> keys_under(std::string_view prefix) const;
  /// `base` is the value that this one was made from. With it, any other value that is found in the
  /// storage is another window's work, and is moved to a key that begins the same.
  void set(std::string_view key, Value value, const std::optional<Value>& base = {});
  /// Takes in an object of what another window has saved.
  void hear(const Value& news);

  /// What has been set since the last call.
  SaveChanges take_changes() { return std::exchange(changes_, {}); }
  /// All of them, as an object.
  Value values() const;
  /// Whether the game has read a value there that this run did not put there itself.
  bool was_read(std::string_view key) const { return read_.contains(key); }

 private:
  struct Entry {
    Value value;
    bool is_from_this_run = false;
  };

  std::map<std::string, Entry, std::less<>> entries_;
  std::set<std::string, std::less<>> read_;
  SaveChanges changes_;
};

}  // namespace tumble
