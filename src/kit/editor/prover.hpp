#pragma once

#include "kit/editor/editor_state.hpp"
#include "kit/themed_ui.hpp"

namespace tumble::kit {

/// Verifies the wins in `EditorState::claims` and searches for solutions, a little in each frame.
/// An edit that changes how the level plays stops both.
class Prover {
 public:
  Prover(const ThemedUi& ui, EditorState& editor) : ui_(ui), editor_(editor) {}

  void tick();
  bool is_checking() const { return job_.active() && !search_; }
  bool is_searching() const { return job_.active() && search_; }
  std::int64_t tries() const;
  /// Stops the search, and claims the best win that it has found.
  void stop_search();
  /// Stops the search as `stop_search` does, for when the editor screen is closing. A search that
  /// has found nothing starts again with the next editor screen.
  void leave();

 private:
  struct RunningSearch;

  void check(const Proof& claim);
  void search();

  ThemedUi ui_;
  EditorState& editor_;
  /// A copy of the level that the running job is checking or solving.
  Level level_;
  Connection job_;
  std::shared_ptr<RunningSearch> search_;
  int ticks_searched_ = 0;
};

}  // namespace tumble::kit
