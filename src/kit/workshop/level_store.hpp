#pragma once

#include <deque>
#include <map>

#include <tumble/kit/workshop.hpp>

namespace tumble::kit {

/// One of the games whose levels the workshop handles.
struct WorkshopGame {
  Rules rules;
  WorkshopGameDef def;
};

/// A level in the player's "My levels" list.
struct SavedLevel {
  std::string key{};
  const WorkshopGame* workshop_game = nullptr;
  Level level{};
  bool is_received = false;
  /// The stars that the level's proof last won. They are only for display, as a proof is always
  /// replayed before it counts.
  std::optional<int> stars{};
  /// The player's name for a received level. The level's own title stays as its author wrote it.
  std::string name{};
};

/// The player's levels, each saved under a key of its own so that two windows cannot undo each
/// other's work.
class LevelStore {
 public:
  LevelStore(Game& game, const std::deque<WorkshopGame>& games) : game_(game), games_(games) {}

  /// Returns whether a key of the game's saves holds a level.
  static bool is_key(std::string_view key);
  /// Returns the game with this name, or throws an `InputError` if there is none.
  const WorkshopGame& game_named(const std::string& name) const;
  /// Returns the keys of all saved levels, newest first.
  std::vector<std::string> keys() const;
  /// Loads a level, or throws an `InputError` if this program cannot read it.
  SavedLevel load(const std::string& key) const;
  /// Returns the text of a saved level's file, even if this program cannot read that level.
  std::string file_of(const std::string& key) const;

  std::string fresh_key() const;
  /// Saves a level. If another window has changed it since this one loaded it, both versions are
  /// kept.
  void keep(const SavedLevel& kept) const;
  /// Saves a level under a fresh key and returns it, or returns an identical level that is saved
  /// already.
  SavedLevel keep_once(SavedLevel kept) const;
  /// Deletes a level, and returns a function that restores it.
  std::function<void()> remove(const std::string& key) const;

  /// Returns the author's name that the player last entered.
  std::string author() const;
  void set_author(const std::string& name) const;

 private:
  Game& game_;
  const std::deque<WorkshopGame>& games_;
  /// Each level as this window last loaded or saved it, by key, to detect another window's changes.
  mutable std::map<std::string, Value> seen_;
};

}  // namespace tumble::kit
