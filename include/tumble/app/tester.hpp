#pragma once

#include <string>
#include <vector>

#include <tumble/app/game.hpp>

namespace tumble {

struct TesterDef {
  /// The game's own options, as on its command line.
  std::vector<std::string> arguments{};
  std::uint32_t seed = 0;
  /// Of the pretended screen, in its pixels. Unset means the design size.
  std::optional<Vec2> screen{};
  /// An object of what `Game::saved` finds at the start.
  Value saves{};
  std::string link{};
  /// As `Game::today` gives it.
  int today = 0;
  Preferences preferences{};
};

/// Starts a game with no window and plays it by script, in place of `Game::run`. Places are in
/// design pixels on the screen. Each piece of input takes one tick. Two taps from 0.04 to 0.3 s
/// apart are a double tap, as a player's are; two with no wait between them are not.
class Tester {
 public:
  explicit Tester(Game& game, const TesterDef& def = {});
  ~Tester();

  void step(int ticks = 1);
  void wait(float seconds);

  /// Pointer 0 is the mouse.
  void press(Vec2 at, int pointer = 0);
  void move(Vec2 at, int pointer = 0);
  void release(Vec2 at, int pointer = 0);
  void tap(Vec2 at);
  void press(Key key);
  void release(Key key);
  void tap(Key key);
  void tilt(Axis axis, float value);
  /// Turns the mouse's wheel, to scroll on by this many design pixels.
  void scroll(Vec2 at, float pixels);
  /// Into the text field that is being typed in, where keys such as Backspace also work. `compose`
  /// leaves the text unfinished, as an input method does, for the next of these to replace.
  void type(std::string_view text);
  void compose(std::string_view text);
  void set_focus(bool focused);
  void resize(Vec2 screen);
  void open_link(std::string_view link);
  /// Saves a value as another window of the game would.
  void save_elsewhere(std::string_view key, const Value& value);

  /// What the game last shared, copied or exported, which is also what it pastes or imports. A
  /// test's shares are always `copied`, on the next tick.
  std::string clipboard() const;
  /// Once it has, no more ticks run.
  bool has_quit() const;

  /// The scene on top, and its name.
  Scene& scene();
  std::string scene_name() const;
  /// Of its oldest label with this tag. It is an `Error` if there is none.
  std::string text_of(std::string_view tag);
  /// All that the game has saved, as another `TesterDef` takes it.
  Value saves() const;
  /// The state hash, as `--json` prints it.
  std::string hash() const;
  /// How many a frame would take now.
  int draw_calls();
  /// Writes a replay of its input so far.
  void record(const std::string& path);
  /// Writes a PNG. This alone needs OpenGL.
  void screenshot(const std::string& path);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tumble
