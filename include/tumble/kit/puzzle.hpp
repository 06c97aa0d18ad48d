#pragma once

#include <tumble/app/game.hpp>
#include <tumble/kit/theme.hpp>
#include <tumble/kit/trial.hpp>
#include <tumble/levels/rules.hpp>

/// Ready-made screens for any game with levels: level selection, play, retry, rewind, hints and
/// stars.
namespace tumble::kit {

/// A view's access to the attempt that is being played.
class Play {
 public:
  virtual ~Play() = default;
  /// Returns the current attempt, which is of the type that `Rules::start` makes. A rewind replaces
  /// it, so do not keep the reference.
  virtual const Attempt& attempt() const = 0;
  /// Makes a move at the current tick. `type` is an index into `Rules::moves`. Returns the reason
  /// if the move is refused.
  virtual std::optional<Refusal> apply(int type, std::vector<int> values) = 0;
};

/// The interface that a game implements to draw a level and to turn gestures into moves. The grid's
/// lower left corner is at (0, 0).
class View {
 public:
  virtual ~View() = default;
  /// Called each tick to show the pieces in these poses. A rewind passes earlier poses again, so
  /// what is shown must not depend on the previous call.
  virtual void show(std::span<const PiecePose> poses) = 0;
  /// Called for each event of the attempt, to play sounds and effects. It is not called for a ghost
  /// or during a rewind.
  virtual void react(const Event& /*event*/) {}
  /// Called for each pointer event. Make moves with `play.apply`.
  virtual void point(const Pointer& /*pointer*/, Play& /*play*/) {}
  /// Called on a ghost's view to act out the gesture of a move. The move is `ticks` ahead, or in
  /// the past if `ticks` is negative. While the real attempt waits for a move, its ghost waits too.
  virtual void mime(const Move& /*move*/, int /*ticks*/) {}
  /// Returns whether a ghost's view needs only the moves. The kit then plays no second attempt for
  /// it, and never calls its `show`.
  virtual bool only_mimes() const { return false; }
};

/// What `PuzzleDef::view` is given to make a view from.
struct ViewDef {
  /// The scene to make the view in.
  Scene& scene;
  /// The level to show.
  const Level& level;
  /// The node that must be the parent of all the view's nodes.
  Node parent;
  /// Whether the view is a ghost, which plays a proof over the real level as a hint. A ghost should
  /// draw only the pieces that move, and draw them faintly.
  bool is_ghost;
};

/// A level pack: the next `count` levels, shown under one heading on the level selection screen.
struct Box {
  /// The heading above the box's levels.
  std::string name{};
  /// How many levels the box holds.
  int count = 0;
  /// The colour that marks the box and its levels.
  Color color = default_accent;
};

/// A button that leads to a screen of the game's own, such as a shop.
struct Aside {
  /// The text on the button.
  std::string text{};
  /// Called when the button is tapped.
  std::function<void()> on_tap{};
};

/// Describes a puzzle game's levels and how they are shown.
struct PuzzleDef {
  /// The game's name, as its screens show it.
  std::string title{};
  /// The level files, in playing order. Stars are saved under the files' names, so do not rename
  /// them.
  std::span<const EmbeddedFile> levels{};
  /// How the levels are grouped. Empty means one box that holds them all.
  std::vector<Box> boxes{};
  /// Makes the view of a level. It is required.
  std::function<std::unique_ptr<View>(const ViewDef&)> view{};
  /// Called when `Puzzle::start` or `Puzzle::play` brings the puzzle to the screen. Use it to start
  /// music.
  std::function<void()> on_enter{};
  /// If set, the level selection screen has a back button, which calls this.
  std::function<void()> on_leave{};
  /// An extra button on the level selection screen and after each win. It is shown only if it has
  /// text.
  Aside aside{};
};

/// The options of `Puzzle::start`.
struct StartDef {
  /// The path of a level file to play in place of the game's own levels.
  std::optional<std::string> file{};
  /// Whether the levels play themselves from their proofs. No stars are then saved.
  bool autoplay = false;
};

/// A handle to a puzzle game's screens, which are scenes named after its rules. The screens report
/// `score` (stars), `outcome`, `phase`, `level`, `levels`, `stars` and `moves` in `Game::probes`.
class Puzzle {
 public:
  struct State;

  /// Registers the puzzle's scenes with the game. It is an `Error` if `def.view` or `rules.start`
  /// is missing, or if the rules declare something invalid.
  Puzzle(Game& game, const Rules& rules, const PuzzleDef& def, const Theme& theme = {});
  /// Goes to the level at which the player left off, or to level selection if they have won the
  /// last and all the others. Call it once the game is running. A puzzle with no levels is an
  /// `Error`. A bad level file, or autoplay when the first level has no winning proof, is an
  /// `InputError`.
  void start(const StartDef& def = {}) const;
  /// Plays one level for a `Workshop`. Call it from `WorkshopGameDef::play`.
  void play(const Trial& trial) const;
  /// Returns the total of the stars that the player has won in the game's own levels.
  int stars() const;

 private:
  std::shared_ptr<State> state_;
};

}  // namespace tumble::kit
