#pragma once

#include "kit/editor/draft.hpp"
#include "kit/editor/edits.hpp"
#include "kit/workshop/state.hpp"

namespace tumble::kit {

/// What the editor has in hand. It lasts through trials, and saves the draft at each change.
struct EditorState {
  /// The other tools are the game's piece types, by index.
  static constexpr int move_tool = -2;
  static constexpr int erase_tool = -1;

  EditorState(Workshop::State& owner, const SavedLevel& kept);

  const Level& level() const { return draft.level(); }
  Edits edits(Level& of) const { return {workshop_game.rules, workshop_game.def.is_painted, of}; }
  std::optional<Refusal> fault() const;
  /// What the tool lays, or null.
  const Piece* brush() const;
  bool paints(const Piece& piece) const;
  /// What the inspector shows: the selected piece, or else the brush.
  const Piece* subject() const;
  int room() const;
  bool is_won_unproved() const { return plays_alike(won_unproved, level()); }
  bool can_share() const { return draft.stars() && room() >= 0; }

  void take_tool(int which);
  /// One with too many of a piece is refused, with a `notice`.
  bool change(Level changed, std::string_view run = {});
  /// Changes the subject. Its type's brush follows a selected piece.
  void alter(const std::function<void(const Edits&, Piece&)>& how, std::string_view run = {});
  void turn();
  void flip();
  /// Of one of the subject's fields.
  void step(std::size_t field, int steps);
  void remove_selected();
  void undo();
  void redo();
  /// Takes a win that is yet to be replayed, and saves it if it has none.
  void claim(const Moves& moves);
  /// Takes a proof that has won, unless the one that it has is better.
  void offer(const Proof& proof, int stars);
  void save() const;

  Workshop::State& workshop;
  const WorkshopGame& workshop_game;
  std::string key;
  Draft draft;
  int tool = move_tool;
  /// One for each type.
  std::vector<Piece> brushes;
  std::optional<std::size_t> selected;
  /// Wins that are yet to be replayed.
  std::vector<Proof> claims;
  /// Until a search has ended.
  bool wants_search = false;
  /// The last level that its author won with too many moves for a link.
  Level won_unproved;
  /// For the screen to say, once.
  std::string notice;
};

/// The value that is this many steps on. Choices come round again, and numbers stop at their ends.
double next_value(const FieldType& field, double value, int steps);

}  // namespace tumble::kit
