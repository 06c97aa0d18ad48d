#include "breakout/view/play.hpp"

#include <tumble/core/hasher.hpp>

#include "breakout/view/backdrop.hpp"
#include "breakout/view/menus.hpp"
#include "breakout/view/sounds.hpp"
#include "look/menu.hpp"
#include "look/settings.hpp"

namespace breakout {
namespace {

/// Returns the bot's seed, or nothing if a person is playing. A trial uses the seed in its level's
/// proof, so that the bot plays the same winning game.
std::optional<std::uint64_t> bot_seed(tumble::Game& game, const Campaign& campaign) {
  if (!campaign.autoplay()) return std::nullopt;
  const auto& proof = campaign.level().proof;
  if (campaign.trial() && proof && !proof->moves.empty() &&
      proof->moves[0].type == static_cast<int>(MoveKind::bot))
    return proof->moves[0].values[0];
  return game.random().bits();
}

}  // namespace

Play::Play(tumble::Game& game, Scene& scene, Campaign& campaign)
    : game_(game),
      scene_(scene),
      campaign_(campaign),
      match_(campaign.level(), campaign.carried()),
      moves_(campaign.arrive(match_)),
      controls_(game, scene, match_, moves_, bot_seed(game, campaign)),
      bricks_(scene, match_.wall()),
      paddle_(scene),
      movers_(scene),
      effects_(scene, !look::is_calm(game)),
      hud_(game, scene, campaign, [this] { pause(); }),
      pause_(game, scene, pause_scene) {
  add_backdrop(game, scene);
  show_state();
  scene.add_to_hash([this] {
    tumble::Hasher hasher;
    hasher.number(match_.paddle().x);
    for (const Ball& ball : match_.balls()) hasher.point(ball.at);
    return hasher.result();
  });
  scene.on_tick([this] { tick(); });
  scene.on_focus([this](bool focused) {
    if (!focused && match_.phase() == Phase::playing && !campaign_.autoplay()) pause();
    if (!focused && match_.outcome().status == tumble::Outcome::playing) save();
  });
  scene.root().own(
      game.on_saved_elsewhere([this](const std::string& /*key*/) { campaign_.refresh_scores(); }));
  // A resumed match starts paused. Replaying a damaged save may even have finished the match.
  if (match_.phase() == Phase::playing) pause();
  if (match_.outcome().status != tumble::Outcome::playing) finish();
}

void Play::tick() {
  if (!pause_.tick()) return;
  const Phase before = match_.phase();
  controls_.update();
  match_.tick();
  for (const tumble::Event& event : match_.events()) {
    effects_.show(event, event.piece >= 0 ? bricks_.color_at(event.piece) : Color{});
    bricks_.show(event);
    paddle_.show(event);
  }
  play_sounds(game_.audio(), match_.events());
  effects_.update();
  show_state();
  if (before == Phase::playing && match_.phase() != before) finish();
}

void Play::show_state() {
  paddle_.update(match_);
  movers_.update(match_);
  hud_.update(match_);
  campaign_.summarise(match_);
}

/// Saves after a life is lost or the level is cleared, and shows the result if the match is over.
void Play::finish() {
  save();
  if (match_.phase() == Phase::ready) return;
  const bool won = match_.phase() == Phase::cleared;
  if (won) effects_.celebrate();
  if (const auto& trial = campaign_.trial(); won && trial) trial->on_win(std::nullopt);
  game_.audio().play(won ? look::win_sound : "breakout/over.ogg");
  scene_.after(won ? 1 : 0.8F, [this] { show_result(game_, scene_, campaign_, match_); });
}

void Play::pause() {
  const bool is_over = match_.outcome().status != tumble::Outcome::playing;
  if (pause_.begin(match_.phase() == Phase::playing) && !is_over) save();
}

void Play::save() {
  campaign_.record(match_.score());
  campaign_.keep(match_, moves_);
}

}  // namespace breakout
