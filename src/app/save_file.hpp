#pragma once

#include <map>
#include <optional>
#include <vector>

#include <tumble/data/value.hpp>

#include "platform/storage.hpp"

namespace tumble {

inline constexpr std::string_view save_file_name = "save.json";

/// A value as a save file spells it, which is empty for null. A value that could not be read back
/// is an `InputError` that names the key.
std::string save_text(std::string_view key, const Value& value);

/// The values of a save file. One that is damaged gives none, and says why in `damage`. One from a
/// newer version is an `InputError`.
std::optional<Value> read_save(std::string_view text, const std::string& place,
                               std::string& damage);

/// The next value of one key, and the value that it was made from, both from `save_text`.
struct SaveChange {
  std::string text;
  std::optional<std::string> base{};
};
using SaveChanges = std::map<std::string, SaveChange, std::less<>>;

/// A later change of a key replaces an earlier one, but keeps the earlier one's base.
void add_change(SaveChanges& changes, std::string key, SaveChange change);

/// A game's save file, which other windows may be writing too. Its calls wait for the disk.
class SaveFile {
 public:
  struct Outcome {
    /// The values that differ from those that this object last knew, other than by its own changes.
    /// The first exchange gives all of them. A key that has been removed has null.
    Value::Object news{};
    /// Why the file could not be read or written. The changes then go with the next exchange.
    std::string trouble{};
  };

  /// `may_race` says that windows cannot take turns, so one may write over another unawares.
  SaveFile(platform::Storage storage, bool may_race)
      : storage_(std::move(storage)), may_race_(may_race) {}

  /// Reads the file, and stores all of the changes in it or none.
  Outcome exchange(SaveChanges changes);

 private:
  using Texts = std::map<std::string, std::string, std::less<>>;

  /// A change that a racing window may not have seen yet.
  struct Recent {
    std::string key;
    std::string replaced;
    double time;
    /// A window may mean to put the old value back. Both then mend, and the later has the last go.
    int mends_left = 8;
  };

  void read(Value::Object& news);
  std::optional<Value> last_good() const;
  void take_in(const Value& values, Value::Object& news);
  void mend(Texts& found);
  void store_changes(Value::Object& news);
  void write();

  platform::Storage storage_;
  bool may_race_;
  /// The file as it was last read or written, which spares parsing it while no one else writes.
  std::optional<std::string> contents_;
  /// By key, what the file holds or is about to.
  Texts texts_;
  /// Whether `texts_` has what the file has not. If a write leaves it so, the file is read afresh.
  bool is_behind_ = false;
  SaveChanges unstored_;
  std::vector<Recent> recent_;
};

}  // namespace tumble
