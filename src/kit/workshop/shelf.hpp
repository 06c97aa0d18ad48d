#pragma once

#include <deque>
#include <map>

#include <tumble/kit/workshop.hpp>

namespace tumble::kit {

struct Craft {
  Rules rules;
  CraftDef def;
};

/// One of "My levels".
struct Kept {
  std::string key{};
  const Craft* craft = nullptr;
  Level level{};
  bool is_received = false;
  /// What its proof last won. It is only ever shown: a proof is replayed before it counts.
  std::optional<int> stars{};
  /// What the player calls a received level, whose own title stays its author's.
  std::string name{};
};

/// The player's levels, each saved under a key of its own so that two windows cannot undo each
/// other's work.
class Shelf {
 public:
  Shelf(Game& game, const std::deque<Craft>& crafts) : game_(game), crafts_(crafts) {}

  /// Whether a key of the game's saves is a level's.
  static bool is_key(std::string_view key);
  /// An unknown name is an `InputError`.
  const Craft& craft_named(const std::string& name) const;
  /// The newest first.
  std::vector<std::string> keys() const;
  /// An `InputError` if this program cannot read it.
  Kept load(const std::string& key) const;
  /// Its level file, whether or not this program can read that.
  std::string file_of(const std::string& key) const;

  std::string fresh_key() const;
  /// If another window has changed the level since this one loaded it, both versions are kept.
  void keep(const Kept& kept) const;
  /// Keeps it under a fresh key, or gives the one that is already just like it.
  Kept keep_once(Kept kept) const;
  /// Returns what puts it back.
  std::function<void()> remove(const std::string& key) const;

  /// The name that the player last signed.
  std::string author() const;
  void set_author(const std::string& name) const;

 private:
  Game& game_;
  const std::deque<Craft>& crafts_;
  /// By key, each level as this window last loaded or kept it.
  mutable std::map<std::string, Value> seen_;
};

}  // namespace tumble::kit
