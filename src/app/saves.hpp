#pragma once

#include <map>
#include <optional>
#include <vector>

#include <tumble/core/error.hpp>
#include <tumble/data/value.hpp>

#include "platform/storage.hpp"

namespace tumble {

/// What a game keeps between runs. Trouble with the storage is a warning, and play goes on.
class Saves {
 public:
  /// Kept in memory only.
  explicit Saves(Value values = {}) : values_(std::move(values)) {}
  explicit Saves(platform::Storage storage);

  /// From now on, what is set is stored too; unless what is stored differs, which gives false.
  bool attach(platform::Storage storage);
  const Value& values() const { return values_; }
  /// With `keeps_rival`, what another window has put under this key meanwhile is not overwritten,
  /// but moved to a key that begins the same.
  void set(std::string_view key, Value value, bool keeps_rival = false);
  /// Stores again what was set lately, if another window has written over it with what it replaced.
  void mend();

 private:
  struct Change {
    /// What this window last knew to be stored.
    Value known;
    bool keeps_rival;
  };

  /// A change that a window which takes no turns may not have seen yet.
  struct Recent {
    std::string key;
    Change change;
    Value replaced;
    double time;
    /// A window may mean to put the old value back. Both then mend, and the later has the last go.
    int mends_left = 8;
  };

  Value read_stored() const;
  Value last_good() const;
  void store(const Value& values) const;
  void store_changes(Value stored);
  void complain(const InputError& error);
  void forget_old();

  Value values_;
  /// By key. Those that a write failed to store go with the next.
  std::map<std::string, Change, std::less<>> unstored_;
  std::vector<Recent> recent_;
  std::optional<platform::Storage> storage_;
  bool warned_ = false;
};

/// The values of a save file. One that is damaged gives none, and says why in `damage`. One from a
/// newer version is an `InputError`.
std::optional<Value> read_save(std::string_view text, const std::string& place,
                               std::string& damage);

}  // namespace tumble
