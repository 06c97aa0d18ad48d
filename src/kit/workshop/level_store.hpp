#pragma once

#include <deque>
#include <map>

#include <tumble/kit/workshop.hpp>

namespace tumble::kit {

struct WorkshopGame {
  Rules rules;
  WorkshopGameDef def;
};

/// One of "My levels".
struct SavedLevel {
  std::string key{};
  const WorkshopGame* workshop_game = nullptr;
  Level level{};
  bool is_received = false;
  /// What its proof last won. It is only ever shown: a proof is replayed before it counts.
  std::optional<int> stars{};
  /// What the player calls a received level, whose own title stays its author's.
  std::string name{};
};

/// The player's levels, each saved under a key of its own so that two windows cannot undo each
/// other's work.
class LevelStore {
 public:
  LevelStore(Game& game, const std::deque<WorkshopGame>& games) : game_(game), games_(games) {}

  /// Whether a key of the game's saves is a level's.
  static bool is_key(std::string_view key);
  /// An unknown name is an `InputError`.
  const WorkshopGame& game_named(const std::string& name) const;
  /// The newest first.
  std::vector<std::string> keys() const;
  /// An `InputError` if this program cannot read it.
  SavedLevel load(const std::string& key) const;
  /// Its level file, whether or not this program can read that.
  std::string file_of(const std::string& key) const;

  std::string fresh_key() const;
  /// If another window has changed the level since this one loaded it, both versions are kept.
  void keep(const SavedLevel& kept) const;
  /// Keeps it under a fresh key, or gives the one that is already just like it.
  SavedLevel keep_once(SavedLevel kept) const;
  /// Returns what puts it back.
  std::function<void()> remove(const std::string& key) const;

  /// The name that the player last signed.
  std::string author() const;
  void set_author(const std::string& name) const;

 private:
  Game& game_;
  const std::deque<WorkshopGame>& games_;
  /// By key, each level as this window last loaded or kept it.
  mutable std::map<std::string, Value> seen_;
};

}  // namespace tumble::kit
