#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble::kit {

/// A level that is being edited, with its undo history.
class Draft {
 public:
  explicit Draft(Level level) : versions_{{std::move(level)}} {}

  const Level& level() const { return versions_[now_].level; }
  /// Returns the stars that the level's proof earns, or nothing until a replay of it has won.
  std::optional<int> stars() const { return versions_[now_].stars; }
  /// Returns a counter that rises with each change, undo and redo.
  int revision() const { return revision_; }

  /// Adds a new version of the level, and returns false if nothing differs. It keeps a proof only
  /// if it plays just like a version that had one. Consecutive changes with the same `run` name are
  /// undone together.
  bool change(Level changed, std::string_view run = {});
  void end_run() { run_.clear(); }
  bool can_undo() const { return now_ > 0; }
  bool can_redo() const { return now_ + 1 < versions_.size(); }
  void undo();
  void redo();
  /// Gives a proof to every version that plays like the present one. This cannot be undone.
  void prove(const Proof& proof, std::optional<int> stars);

 private:
  struct Version {
    Level level;
    std::optional<int> stars{};
  };

  std::vector<Version> versions_;
  std::size_t now_ = 0;
  std::string run_;
  int revision_ = 0;
};

/// Returns whether two levels play identically, so that a proof of one also proves the other.
bool plays_alike(const Level& a, const Level& b);

}  // namespace tumble::kit
