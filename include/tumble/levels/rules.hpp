#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <tumble/core/geometry.hpp>
#include <tumble/core/random.hpp>
#include <tumble/levels/level.hpp>

namespace tumble {

struct Grid {
  /// Its footprint, in design pixels.
  Rect area_of(const Piece& piece) const;

  int columns = 10;
  /// For a level that does not say.
  int rows = 17;
  int most_rows = 22;
  /// In design pixels.
  Vec2 cell{75, 75};
};

/// A setting of a piece or a level: a number in a range, or one of some named choices.
struct FieldType {
  std::string name{};
  double min = 0;
  double max = 0;
  /// Values are `min` plus a whole number of steps.
  double step = 1;
  /// If given, these replace the range.
  std::vector<std::string> choices{};
  /// For a piece that does not say. Unset means `min`, or the first choice.
  std::optional<double> initial{};
};

struct PieceType {
  std::string name{};
  /// For a piece that does not say.
  Cell size{1, 1};
  /// If given, a piece may have any size from one cell up to this.
  std::optional<Cell> most_size{};
  bool turns = false;
  bool flips = false;
  /// Solid pieces cannot share a cell.
  bool solid = true;
  /// How many a level must and may have.
  int least = 0;
  int most = 1000;
  std::vector<FieldType> fields{};
  /// If given, a piece is a line of from two to this many `points`.
  int most_points = 0;
};

/// One of the whole numbers that make up a move.
struct MoveField {
  std::string name{};
  int min = 0;
  int max = 0;
};

struct MoveType {
  std::string name{};
  std::vector<MoveField> fields{};
  /// A move gives all its fields from one to this many times, as a stroke does with x and y.
  int most_repeats = 1;
};

/// Why a move or a level is not allowed, in words for the player.
struct Refusal {
  std::string reason{};
  /// Of a level's fault, for the editor to mark.
  std::optional<Cell> at{};
};

/// Something that happened, for the view to show. The game gives the numbers their meaning.
struct Event {
  int type = 0;
  /// The piece that it happened to, or -1.
  int piece = -1;
  Vec2 at{};
  int value = 0;
};

struct Outcome {
  enum Status { playing, won, lost };
  Status status = playing;
  /// From 0 to 3: those earned so far, which count only if it is won.
  int stars = 0;

  /// As a game's `state` reports it.
  const char* status_name() const {
    return status == playing ? "playing" : status == won ? "won" : "lost";
  }
};

/// How a piece is now: all that its view needs. The game gives the fields their meaning.
struct PiecePose {
  Vec2 at{};
  float rotation = 0;
  int state = 0;
  float amount = 0;
  std::vector<std::vector<Vec2>> lines{};
};

/// One try at one level: no scene, window or sound. Made afresh for each retry.
class Attempt {
 public:
  virtual ~Attempt() = default;
  /// The only judge of what is legal. A refused move changes nothing.
  virtual std::optional<Refusal> apply(const Move& move) = 0;
  virtual void tick() = 0;
  /// Of the last tick.
  virtual std::span<const Event> events() const = 0;
  /// Once won or lost it stays so, though the attempt may be ticked on for the view.
  virtual Outcome outcome() const = 0;
  /// Whether its time stands still until the next move, so that a `tick` would change nothing.
  virtual bool is_waiting() const { return false; }
  /// For `kit`, which records them to rewind: one for each of the level's pieces, and then any
  /// more. `poses` is empty or has an earlier tick's, whose memory can be used again.
  virtual void pose(std::vector<PiecePose>& poses) const { poses.clear(); }
  std::vector<PiecePose> poses() const {
    std::vector<PiecePose> fresh;
    pose(fresh);
    return fresh;
  }
  /// Returns an attempt with the same future as this one, which shares nothing that either changes.
  /// Rewinding and the solver then resume from copies. If it returns null, as it does unless it is
  /// overridden, they play again from the start.
  virtual std::unique_ptr<Attempt> copy() const { return nullptr; }
  /// For the solver: how near it has come to the best that there is, from 0 to 1.
  virtual float promise() const { return static_cast<float>(outcome().stars) / 3; }
};

/// What a game with levels declares about itself.
struct Rules {
  /// Its place among `pieces`. An unknown type is an `Error`.
  int piece_index(std::string_view type) const;

  std::string name{};
  /// Rises only when a wrong result is corrected.
  int version = 1;
  Grid grid{};
  std::vector<PieceType> pieces{};
  std::vector<MoveType> moves{};
  std::function<std::unique_ptr<Attempt>(const Level&)> start{};
  /// Suggests moves for a solver to try, given the best so far, which at first is none. They need
  /// not be in order, and any that are refused are left out. Optional.
  std::function<Moves(const Level&, const Moves& best, Random&)> propose{};
  /// Anything more that the game asks of a level whose pieces are each in order. Optional.
  std::function<std::optional<Refusal>(const Level&)> check{};
  /// A proof must win within this many ticks of its last move, and make none after `most_ticks`.
  int patience = 900;
  int most_ticks = 216'000;
  /// The settings of a level as a whole.
  std::vector<FieldType> fields{};
  /// For a game of aim and not of timing: the moves as a hand might copy them, up to this many
  /// design pixels off. Leeway is then measured by this. Optional.
  std::function<Moves(const Moves&, int pixels, Random&)> slip{};
};

/// Refuses a move that is not of a declared type with values in range. Call it first in `apply`.
std::optional<Refusal> check_move(const Rules& rules, const Move& move);

}  // namespace tumble
