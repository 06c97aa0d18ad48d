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

  /// Returns the value that is saved under the key, or a null value if there is none.
  const Value& get(std::string_view key);
  /// Returns the keys that begin with `prefix` and have a value, in sorted order.
  std::vector<std::string> keys_under(std::string_view prefix) const;
  /// Saves a value. `base`, if given, is the value that this one was edited from. If the storage
  /// turns out to hold a different one, that is another window's work, and it is kept under a new
  /// key that begins with `key`.
  void set(std::string_view key, Value value, const std::optional<Value>& base = {});
  /// Applies an object of values that another window has saved.
  void hear(const Value& news);

  /// Returns the changes made by `set` since the last call.
  SaveChanges take_changes() { return std::exchange(changes_, {}); }
  /// Returns all saved values as one object.
  Value values() const;
  /// Returns whether the game has read a value under this key that this run did not save itself.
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
