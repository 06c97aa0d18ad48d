#pragma once

#include "kit/editor/editor_state.hpp"
#include "kit/themed_ui.hpp"

namespace tumble::kit {

/// Replays the bench's claims and runs the solver, a little in each frame. An edit stops both.
class Prover {
 public:
  Prover(const ThemedUi& ui, EditorState& editor) : ui_(ui), editor_(editor) {}

  void tick();
  bool is_checking() const { return job_.active() && !search_; }
  bool is_searching() const { return job_.active() && search_; }
  std::int64_t tries() const;
  /// Keeps the best that it has found.
  void stop_search();
  /// The same, but a search that has found nothing starts again with the next editor screen.
  void leave();

 private:
  struct RunningSearch;

  void check(const Proof& claim);
  void search();

  ThemedUi ui_;
  EditorState& editor_;
  /// What the job is about.
  Level level_;
  Connection job_;
  std::shared_ptr<RunningSearch> search_;
  int ticks_searched_ = 0;
};

}  // namespace tumble::kit
