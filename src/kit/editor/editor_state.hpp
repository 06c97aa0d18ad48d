#pragma once

#include "kit/editor/draft.hpp"
#include "kit/editor/edits.hpp"
#include "kit/workshop/state.hpp"

namespace tumble::kit {

/// The editor's model: the draft, the tool, the selection and the wins to verify. It survives while
/// the level is test-played, and saves the draft after each change.
struct EditorState {
  /// These two tools have negative numbers. The others are the indices of the game's piece types.
  static constexpr int move_tool = -2;
  static constexpr int erase_tool = -1;

  EditorState(Workshop::State& owner, const SavedLevel& kept);

  const Level& level() const { return draft.level(); }
  Edits edits(Level& of) const { return {workshop_game.rules, workshop_game.def.is_painted, of}; }
  std::optional<Refusal> fault() const;
  /// Returns the piece that the current tool places, or null for the move and erase tools.
  const Piece* brush() const;
  bool paints(const Piece& piece) const;
  /// Returns the piece that the inspector shows: the selected piece, or else the brush.
  const Piece* subject() const;
  /// Returns what `WorkshopGameDef::least_value` gives for a field of the subject.
  std::optional<double> least_value(const FieldType& field) const;
  double shown_value(const FieldType& field) const;
  /// Returns the characters to spare in the level's link. It is negative if the level does not fit.
  int room() const;
  bool is_won_unproved() const { return plays_alike(won_unproved, level()); }
  bool can_share() const { return draft.stars() && room() >= 0; }

  void take_tool(int which);
  /// Applies and saves an edit. If that leaves too many pieces of one type, it sets `notice` and
  /// returns false instead.
  bool change(Level changed, std::string_view run = {});
  /// Changes the selected piece, or else the brush. A changed piece also becomes its type's brush,
  /// unless it is a line.
  void alter(const std::function<void(const Edits&, Piece&)>& how, std::string_view run = {});
  void turn();
  void flip();
  /// Moves one of the fields of the selected piece, or else of the brush, by this many steps.
  void step(std::size_t field, int steps);
  void remove_selected();
  void undo();
  void redo();
  /// Queues a win to be verified. If the level has no verified proof, the win is saved at once.
  void claim(const Moves& moves);
  /// Adopts a verified proof, unless the level already has a better one.
  void offer(const Proof& proof, int stars);
  void save() const;

  Workshop::State& workshop;
  const WorkshopGame& workshop_game;
  std::string key;
  Draft draft;
  int tool = move_tool;
  /// The piece that each type's tool places, indexed by type.
  std::vector<Piece> brushes;
  std::optional<std::size_t> selected;
  /// The wins that are waiting to be verified by a replay.
  std::vector<Proof> claims;
  /// Whether a search for a solution has been asked for. It stays true until the search has ended.
  bool wants_search = false;
  /// The last version of the level that its author won with too many moves to fit in a link.
  Level won_unproved;
  /// A message for the editor screen to show once, as a toast.
  std::string notice;
};

/// Returns a field's value this many steps on. Choices wrap round, and numbers stop at their
/// limits.
double next_value(const FieldType& field, double value, int steps);

}  // namespace tumble::kit
