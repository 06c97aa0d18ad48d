#include "runner/view/session.hpp"

#include <chrono>

#include <tumble/core/error.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/proof.hpp>

#include "look/menu.hpp"

namespace runner {
namespace {

using tumble::Value;

constexpr const char* own_key = "runner/ghost/own";
constexpr int largest_seed = 999'999;

}  // namespace

void Session::start(const std::optional<std::string>& file, bool by_itself) {
  autoplay = by_itself;
  waits_for_press = game_.ticks() > 0 && !autoplay && best_anywhere() < practised_distance;
  proof.reset();
  if (!file) {
    const int saved = game_.saved(own_key)["seed"].integer(-1);
    choose(Kind::own, {saved >= 0 ? saved : game_.random().integer(0, largest_seed)});
    return look::go(game_, play_scene);
  }
  const tumble::Level level = read_level(game_.read_text(*file), *file, rules());
  title_ = level.title;
  if (verify(rules(), level).won()) proof = record_of(level);
  choose(Kind::file, course_of(level));
  look::go(game_, play_scene);
}

void Session::race(const tumble::kit::Trial& trial) {
  autoplay = trial.autoplay;
  waits_for_press = false;
  is_opening = true;
  leave_race = trial.on_leave;
  title_ = trial.level.title;
  choose(Kind::race, course_of(trial.level));
  proof = best_ = record_of(trial.level);
  look::go(game_, play_scene);
}

void Session::choose(Kind kind, const CourseDef& course) {
  kind_ = kind;
  course_ = course;
  best_ = saved_ghost();
}

Record Session::saved_ghost() const {
  Record ghost;
  const Value saved = kind_ >= Kind::file ? Value{} : game_.saved(key());
  // Under other rules, the same presses would not be the same run.
  if (saved["seed"].integer(-1) != course_.seed || saved["version"].integer() != rules().version)
    return ghost;
  ghost.distance = saved["distance"].integer();
  for (const Value& tick : saved["ticks"].list()) ghost.ticks.push_back(tick.integer());
  return ghost;
}

void Session::run_again() {
  // Another window may have run farther since.
  if (const Record ghost = saved_ghost(); ghost.distance > best_.distance) best_ = ghost;
  is_opening = false;
  game_.go(play_scene);
}

void Session::run_new_course() {
  given_up_ = game_.saved(own_key)["seed"].integer(-1);
  proof.reset();
  choose(Kind::own, {game_.random().integer(0, largest_seed)});
  run_again();
}

void Session::run_daily() {
  const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{game_.today()}}};
  const auto day_of_year =
      static_cast<unsigned>(date.month()) * 100 + static_cast<unsigned>(date.day());
  proof.reset();
  choose(Kind::daily, {static_cast<int>(date.year()) * 10000 + static_cast<int>(day_of_year)});
  run_again();
}

std::string Session::title() const {
  const int seed = course_.seed;
  if (kind_ == Kind::daily)
    return game_.translate(tumble::formatted("Daily course, {}-{:02}-{:02}", seed / 10000,
                                             seed / 100 % 100, seed % 100));
  return kind_ >= Kind::file && !title_.empty()
             ? title_
             : game_.translate(tumble::formatted("Course {}", seed));
}

std::string Session::key() const { return kind_ == Kind::daily ? "runner/ghost/daily" : own_key; }

int Session::best_anywhere() const { return game_.saved(best_key).integer(); }

int Session::own_ghost_distance() const {
  const Value saved = game_.saved(own_key);
  return saved["seed"].integer(-1) == given_up_ ? 0 : saved["distance"].integer();
}

void Session::share(const Record& run) const {
  const auto translated = [this](tumble::Level level) {
    level.title = game_.translate(level.title);
    return level;
  };
  const auto fits = [&](const tumble::Level& level) {
    return workshop_.fits_in_link(translated(level));
  };
  if (const auto level = challenge_of(course_, run, fits)) workshop_.share(translated(*level));
}

// The saved ghost may be another window's, and on another course.
bool Session::may_replace_ghost(const Record& run) const {
  const Value saved = game_.saved(key());
  const int seed = saved["seed"].integer(-1);
  if (saved["version"].integer() != rules().version) return true;
  if (seed != course_.seed && kind_ == Kind::daily) return seed < course_.seed;
  return (seed != course_.seed && seed == given_up_) || run.distance > saved["distance"].integer();
}

void Session::record(const Record& run) {
  if (!autoplay && run.distance > best_anywhere()) game_.save(best_key, run.distance);
  if (autoplay || kind_ == Kind::race || run.distance <= best_.distance) return;
  best_ = run;
  if (kind_ == Kind::file) return;
  if (!may_replace_ghost(run)) return;
  game_.save(key(), {{"version", rules().version},
                     {"seed", course_.seed},
                     {"distance", run.distance},
                     {"ticks", Value::List(run.ticks.begin(), run.ticks.end())}});
}

}  // namespace runner
