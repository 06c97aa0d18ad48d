#pragma once

#include <tumble/app/game.hpp>
#include <tumble/kit/theme.hpp>
#include <tumble/kit/trial.hpp>
#include <tumble/levels/rules.hpp>

/// The screens of any game with levels: the choice of level, play, retry, rewind, hints and stars.
namespace tumble::kit {

/// The try that is being played.
class Play {
 public:
  virtual ~Play() = default;
  /// One that the rules' `start` made. A rewind replaces it, so do not keep it.
  virtual const Attempt& attempt() const = 0;
  /// Makes a move now.
  virtual std::optional<Refusal> apply(int type, std::vector<int> values) = 0;
};

/// Shows a level, and turns gestures into moves. The grid's lower left corner is at (0, 0).
class View {
 public:
  virtual ~View() = default;
  /// Each tick. A rewind gives earlier poses again, so show them whatever came before.
  virtual void show(std::span<const PiecePose> poses) = 0;
  /// For sounds and effects. A ghost and a rewind have none.
  virtual void react(const Event& /*event*/) {}
  virtual void point(const Pointer& /*pointer*/, Play& /*play*/) {}
  /// For a ghost, to mime the gesture of a move that is this many ticks ahead, or if negative,
  /// past. While the real attempt waits for a move, so does its ghost.
  virtual void mime(const Move& /*move*/, int /*ticks*/) {}
};

struct ViewDef {
  Scene& scene;
  const Level& level;
  /// For all of its nodes.
  Node parent;
  /// A ghost plays a proof over the real level, so it shows only what moves, and faintly.
  bool is_ghost;
};

/// The next `count` levels, under one heading.
struct Box {
  std::string name{};
  int count = 0;
  Color color = default_accent;
};

/// A way to a screen of the game's own, such as a shop.
struct Aside {
  std::string text{};
  std::function<void()> on_tap{};
};

struct PuzzleDef {
  std::string title{};
  /// Level files, in order. Their names are the keys of the saved stars, so keep them for good.
  std::span<const EmbeddedFile> levels{};
  /// Empty means one box of all.
  std::vector<Box> boxes{};
  std::function<std::unique_ptr<View>(const ViewDef&)> view{};
  /// Called as it comes to the screen: for music.
  std::function<void()> on_enter{};
  /// If given, the choice of level has a way back, which calls it.
  std::function<void()> on_leave{};
  /// If it has text, it is offered with the choice of level, and after each win.
  Aside aside{};
};

struct StartDef {
  /// A level file of the player's, in place of the game's own levels.
  std::optional<std::string> file{};
  /// Lets the proofs play.
  bool autoplay = false;
};

/// A handle to a game's screens, which are scenes named after its rules. It keeps `score` (stars),
/// `outcome`, `phase`, `level`, `levels`, `stars` and `moves` in the game's `probes`.
class Puzzle {
 public:
  struct State;

  Puzzle(Game& game, const Rules& rules, const PuzzleDef& def, const Theme& theme = {});
  /// Once the game runs: goes to the first level that has not been won, or else to the choice.
  void start(const StartDef& def = {}) const;
  /// Plays one level for a `Workshop`.
  void play(const Trial& trial) const;
  /// How many the player has won in the game's own levels.
  int stars() const;

 private:
  std::shared_ptr<State> state_;
};

}  // namespace tumble::kit
