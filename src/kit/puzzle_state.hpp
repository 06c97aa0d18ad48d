#pragma once

#include <tumble/kit/puzzle.hpp>

#include "kit/themed_ui.hpp"

namespace tumble::kit {

/// The arguments of the scene in which a level is played.
struct PlayArguments {
  bool is_retry = false;
  bool wants_hint = false;
};

/// The state that a puzzle's screens share: its rules, its levels and which one is being played.
struct Puzzle::State {
  struct Entry {
    /// The key under which stars are saved. It is empty for a level that is not the game's own.
    std::string key;
    Level level;
    /// A type of move that this level introduces: its proof has it, and no earlier level's does.
    std::optional<int> lesson{};
  };

  ThemedUi ui(Scene& scene) const { return {game, theme, scene}; }
  std::string play_scene() const { return rules.name; }
  std::string choice_scene() const { return rules.name + "/levels"; }
  /// Returns the stars that are saved for a level, or nothing if it has not been won.
  std::optional<int> saved_stars(std::string_view key) const;
  std::optional<int> stars_of(std::size_t level) const { return saved_stars(entries[level].key); }
  int all_stars() const;
  /// Saves the stars for the current level if they beat its best. A win by autoplay is not saved.
  void record(int stars) const;
  /// These two return the number of levels if there is no such level.
  std::size_t first_not_won() const;
  /// Returns the level at which the player left off.
  std::size_t place() const;
  void keep_place(std::size_t level) const;

  void play(std::size_t level, Transition transition = onward_fade, bool with_hint = false);
  /// Goes to the level selection screen, or ends a trial.
  void choose();

  Game& game;
  Rules rules;
  PuzzleDef def;
  Theme theme;
  std::vector<Entry> entries{};
  /// Set while a single level is being tried out, as from the editor. That level is the only entry.
  std::optional<Trial> trial{};
  std::size_t index = 0;
  bool autoplay = false;
  /// Whether this is still the level that the program began on.
  bool is_opening = true;
};

void show_play(Puzzle::State& puzzle, Scene& scene);
void show_choice(Puzzle::State& puzzle, Scene& scene);

}  // namespace tumble::kit
