#pragma once

#include <tumble/kit/puzzle.hpp>

#include "kit/themed_ui.hpp"

namespace tumble::kit {

/// The arguments of the scene in which a level is played.
struct PlayArguments {
  bool is_retry = false;
  bool wants_hint = false;
};

/// What lasts from one of a puzzle's screens to the next.
struct Puzzle::State {
  struct Entry {
    /// Empty for a level that is not the game's own, and so has no saved stars.
    std::string key;
    Level level;
    /// A type of move that its proof has, and no earlier level's does.
    std::optional<int> lesson{};
  };

  ThemedUi ui(Scene& scene) const { return {game, theme, scene}; }
  std::string play_scene() const { return rules.name; }
  std::string choice_scene() const { return rules.name + "/levels"; }
  /// Nothing if it has not been won.
  std::optional<int> saved_stars(std::string_view key) const;
  std::optional<int> stars_of(std::size_t level) const { return saved_stars(entries[level].key); }
  int all_stars() const;
  /// Keeps the best. A proof's win is not the player's.
  void record(int stars) const;

  void play(std::size_t level, Transition transition = onward_fade, bool with_hint = false);
  /// Goes to the choice of level, or ends a trial.
  void choose();

  Game& game;
  Rules rules;
  PuzzleDef def;
  Theme theme;
  std::vector<Entry> entries{};
  /// If given, its level is the one entry.
  std::optional<Trial> trial{};
  std::size_t index = 0;
  bool autoplay = false;
  /// Whether this is still the level that the program began on.
  bool is_opening = true;
};

void show_play(Puzzle::State& puzzle, Scene& scene);
void show_choice(Puzzle::State& puzzle, Scene& scene);

}  // namespace tumble::kit
