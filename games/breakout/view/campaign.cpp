#include "breakout/view/campaign.hpp"

namespace breakout {
namespace {

std::string stars_key(int level_number) { return "breakout/stars/" + std::to_string(level_number); }

}  // namespace

Campaign::Campaign(tumble::Game& game, const Options& options)
    : Campaign(game, options, choose_levels(game, options)) {}

Campaign::Campaign(tumble::Game& game, const Options& options, LevelChoice choice)
    : game_(game),
      autoplay_(options.autoplay),
      trial_(options.trial),
      levels_(std::move(choice.levels)),
      index_(choice.first),
      scores_(game, std::move(choice.scores_key)),
      borrowed_(options.level && !trial_) {
  if (keeps_progress()) unfinished_ = SavedMatch::load(game);
  if (unfinished_ && unfinished_->level != number()) unfinished_.reset();
  if (!unfinished_) return;
  carried_ = unfinished_->carried;
  scores_.begin_run(unfinished_->recorded);
}

MoveLog Campaign::arrive(Match& match) {
  leaving_ = false;
  if (!unfinished_) return {};
  unfinished_->replay(match);
  return std::exchange(unfinished_, {})->moves;
}

void Campaign::record(int score) {
  if (!autoplay_) scores_.record(score);
}

int Campaign::best_stars(int level_number) const {
  return std::clamp(game_.saved(stars_key(level_number)).integer(), 0, 3);
}

void Campaign::summarise(const Match& match) {
  constexpr std::array phases{"ready", "playing", "cleared", "over"};
  const bool has_ended = match.phase() == Phase::over ||
                         (match.phase() == Phase::cleared && number() == level_count());
  has_score_at_stake_ = match.score() > 0 && !has_ended;
  tumble::Value& probes = game_.probes();
  if (opening_) {
    probes["score"] = match.score();
    probes["outcome"] = match.outcome().status_name();
  }
  probes["phase"] = phases[static_cast<std::size_t>(match.phase())];
  probes["level"] = number();
  probes["levels"] = level_count();
  probes["cleared"] = cleared_ + (match.phase() == Phase::cleared ? 1 : 0);
  probes["total"] = match.score();
  probes["best"] = scores_.to_beat();
  probes["lives"] = match.lives();
  probes["bricks"] = match.wall().left_to_break();
  probes["paddle"] = match.paddle().x;
}

void Campaign::keep(const Match& match, const MoveLog& moves) {
  const bool is_cleared = match.phase() == Phase::cleared;
  if (keeps_progress() && is_cleared && match.outcome().stars > best_stars(number()))
    game_.save(stars_key(number()), match.outcome().stars);
  // Another window may have saved a later level. Only the player's own choice may undo that.
  if (!keeps_progress() || game_.saved(place_key).integer(1) > number()) return;
  if (is_cleared) keep_place(index_ + 1);
  if (match.phase() == Phase::over || (is_cleared && number() == level_count()))
    return SavedMatch::forget(game_);
  if (is_cleared)
    return SavedMatch{number() + 1, {match.score(), match.lives()}, scores_.recorded()}.save(game_);
  // A level that has only been looked at must not replace one that another window has begun.
  if (match.phase() == Phase::ready && match.score() == carried_.score &&
      match.lives() == carried_.lives)
    return;
  SavedMatch{number(), carried_, scores_.recorded(), match.ticks(), moves}.save(game_);
}

void Campaign::next_level(const Match& match) {
  if (leaving_) return;  // A tap and the bot's timer can fall in one tick.
  ++index_;
  ++cleared_;
  carried_ = {match.score(), match.lives()};
  go();
}

void Campaign::skip_level() {
  if (leaving_) return;
  ++index_;
  go();
}

void Campaign::try_again() {
  scores_.begin_run();
  carried_ = {};
  if (keeps_progress() && game_.saved(place_key).integer(1) == number()) SavedMatch::forget(game_);
  go();
}

void Campaign::start_at(std::size_t index) {
  index_ = index;
  keep_place(index_);
  try_again();
}

void Campaign::keep_place(std::size_t index) {
  const int place = static_cast<int>(index % levels_.size()) + 1;
  if (keeps_progress() && game_.saved(place_key).integer(1) != place) game_.save(place_key, place);
}

void Campaign::go() {
  opening_ = false;
  leaving_ = true;
  game_.go(play_scene, {tumble::Transition::fade, 0.25F});
}

}  // namespace breakout
