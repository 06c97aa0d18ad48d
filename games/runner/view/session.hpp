#pragma once

#include <tumble/kit/workshop.hpp>

#include "runner/rules/challenge.hpp"

namespace runner {

inline constexpr const char* play_scene = "runner";
inline constexpr const char* pause_scene = "runner/pause";
inline constexpr const char* best_key = "runner/best";
/// A player who has run this far needs no advice.
inline constexpr int practised_distance = 150;

/// The state that lasts from one run to the next: the choice of course, and the best runs.
class Session {
 public:
  enum class Kind { own, daily, file, race };

  Session(tumble::Game& game, tumble::kit::Workshop workshop, std::function<void()> way_out)
      : leave(std::move(way_out)), game_(game), workshop_(workshop) {}

  /// Starts a run on a level file, or else on the player's own course. `by_itself` turns on
  /// autoplay.
  void start(const std::optional<std::string>& file, bool by_itself);
  /// Starts a race against the ghost in a link.
  void race(const tumble::kit::Trial& trial);
  void run_again();
  /// Starts a run on a new random course. It replaces the player's own course and ghost, but only
  /// once a run on it has been recorded.
  void run_new_course();
  void run_daily();

  Kind kind() const { return kind_; }
  const CourseDef& course() const { return course_; }
  std::string title() const;
  /// Returns the best run on the current course.
  const Record& best() const { return best_; }
  int best_anywhere() const;
  /// Returns how far the ghost on the player's own course runs, even while another course is
  /// chosen.
  int own_ghost_distance() const;
  /// Saves the run as the course's ghost and as the best distance, if it beats them.
  void record(const Record& run);
  /// Offers the link to this course, with the run as its ghost.
  void share(const Record& run) const;

  std::function<void()> leave;
  std::function<void()> leave_race;
  bool autoplay = false;
  /// The winning run from a level file or link, which `autoplay` follows.
  std::optional<Record> proof;
  /// Whether this is still the first run since the program started or a race link was opened.
  bool is_opening = true;
  /// Whether the next run stands still until a press, as a new player's first from a menu does.
  bool waits_for_press = false;

 private:
  void choose(Kind kind, const CourseDef& course);
  std::string key() const;
  Record saved_ghost() const;
  bool may_replace_ghost(const Record& run) const;

  tumble::Game& game_;
  tumble::kit::Workshop workshop_;
  Kind kind_ = Kind::own;
  CourseDef course_;
  std::string title_;
  Record best_;
  /// The seed of the player's own course, once they have chosen to replace it.
  std::optional<int> given_up_;
};

}  // namespace runner
