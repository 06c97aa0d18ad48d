#pragma once

#include <optional>

#include "app/flags.hpp"
#include "app/game_state.hpp"

namespace tumble {

/// Reads a replay file. One that is damaged, or is of another game, is an `InputError`.
Replay read_replay_of(const GameState& game, const std::string& path);

/// The `--replay` that a run plays and the `--record` that it makes.
class InputRecorder {
 public:
  InputRecorder(GameState& game, const Flags& flags);

  /// Null if there is none.
  const Replay* playing() const { return playing_ ? &*playing_ : nullptr; }
  /// Gives what the game starts with: the replay's setting, or else `fresh`.
  const StartConditions& begin(StartConditions fresh);
  /// Adds the replay's input for the coming tick, and records it all.
  void feed(std::vector<Input>& inputs);
  /// Call at the start and after each tick. Reports a game that has left its recording.
  void check();
  bool diverged() const { return diverged_; }
  /// Up to the last tick that began.
  const Replay& recording();
  /// Without a hash, the recording will be played but not checked.
  void write(const std::string& hash);
  /// Records input even if no flag asks, so that `write_error` has something to write.
  void expect_errors() { expects_errors_ = true; }
  /// Leaves a replay that ends in the error just thrown. It warns of where that is and what it
  /// holds, and returns the same words.
  std::string write_error();
  /// Whether it has all of the input so far, and no more than so many pieces.
  bool has_all_within(std::size_t most) const {
    return expects_errors_ && recording_.inputs.size() <= most;
  }

 private:
  GameState& game_;
  const Flags& flags_;
  std::optional<Replay> playing_;
  std::size_t played_ = 0;
  bool checkable_ = false;
  bool diverged_ = false;
  bool expects_errors_ = false;
  Replay recording_;
};

}  // namespace tumble
