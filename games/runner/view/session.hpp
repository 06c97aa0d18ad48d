#pragma once

#include <tumble/kit/workshop.hpp>

#include "runner/rules/challenge.hpp"

namespace runner {

inline constexpr const char* play_scene = "runner";
inline constexpr const char* pause_scene = "runner/pause";
inline constexpr const char* best_key = "runner/best";

/// What lasts from one run to the next: the choice of course, and the best runs.
class Session {
 public:
  enum class Kind { own, daily, file, race };

  Session(tumble::Game& game, tumble::kit::Workshop workshop, std::function<void()> way_out)
      : leave(std::move(way_out)), game_(game), workshop_(workshop) {}

  /// On a level file, or else on the player's own course.
  void start(const std::optional<std::string>& file, bool by_itself);
  /// Against the ghost in a link.
  void race(const tumble::kit::Trial& trial);
  void run_again();
  /// Gives up the player's own course and its ghost, once there has been a run on the new one.
  void run_new_course();
  void run_daily();

  Kind kind() const { return kind_; }
  const CourseDef& course() const { return course_; }
  std::string title() const;
  /// On this course.
  const Record& best() const { return best_; }
  int best_anywhere() const;
  /// How far the ghost on the player's own course runs, whichever course this is.
  int own_ghost_distance() const;
  /// Saves what it beats.
  void record(const Record& run);
  /// Offers the link to this course, with the run as its ghost.
  void share(const Record& run) const;

  std::function<void()> leave;
  std::function<void()> leave_race;
  bool autoplay = false;
  /// A file's, for `autoplay`.
  std::optional<Record> proof;
  /// Whether this is still the run that the program began on.
  bool is_opening = true;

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
  /// The seed of the own course that the player has chosen to leave.
  std::optional<int> given_up_;
};

}  // namespace runner
