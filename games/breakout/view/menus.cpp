#include "breakout/view/menus.hpp"

#include <tumble/core/format.hpp>

#include "breakout/view/art.hpp"
#include "look/card.hpp"
#include "look/menu.hpp"
#include "look/settings.hpp"

namespace breakout {
namespace {

using look::Card;
using tumble::Align;
using tumble::formatted;
using tumble::Game;
using tumble::Key;

constexpr float button_row = Card::button_row;
/// How long the results card stays up when the bot is playing.
constexpr float bot_reading_seconds = 2;

void add_stars(Game& game, Scene& scene, Card& card, int earned) {
  const float y = card.row(130);
  for (int i = 0; i < 3; ++i) {
    const auto place = static_cast<float>(i);
    const Node star = scene.group(
        {.at = {(place - 1) * 125, y}, .rotation = (1 - place) * 10, .parent = card.node});
    star.set_scale(1.8F);
    const Sprite fill = add_art(scene, star, "star", look::yellow);
    add_art(scene, star, "star_edge", i < earned ? look::ink : look::pencil);
    fill.set_scale(0);
    if (i >= earned) continue;
    const auto chime = [&game, place] {
      game.audio().play(look::star_sound, {.pitch = 1 + place / 4});
    };
    fill.run(act::sequence({act::delay(0.3F + 0.2F * place), act::call(chime),
                            act::scale_to(1, 0.3F, Ease::back_out)}));
  }
}

void add_score_table(Scene& scene, Card& card, const std::vector<int>& scores, int score) {
  if (scores.empty()) return;
  card.row(10);
  card.text("Best scores", 30, look::ink.faded(0.75F));
  const auto own = std::find(scores.begin(), scores.end(), score);
  for (auto entry = scores.begin(); entry != scores.end(); ++entry) {
    const float y = card.row(46);
    if (entry == own) {
      scene.rect({.at = {0, y},
                  .size = {330, 42},
                  .corner_radius = 8,
                  .color = look::yellow,
                  .parent = card.node});
    }
    scene.label({.text = formatted("{}.", entry - scores.begin() + 1),
                 .at = {-145, y},
                 .font_size = 34,
                 .align = Align::left,
                 .color = look::ink,
                 .parent = card.node});
    scene.label({.text = with_commas(*entry),
                 .at = {145, y},
                 .font_size = 34,
                 .align = Align::right,
                 .color = look::ink,
                 .parent = card.node});
  }
}

void add_start_over(Game& game, Scene& scene, Card& card, Campaign& campaign) {
  const auto ask = [&game, &scene, &campaign] {
    look::confirm(
        game, scene,
        {"Start from the beginning?", formatted("You have reached level {}.", campaign.number()),
         "Start over", [&campaign] { campaign.start_over(); }});
  };
  card.button({.text = "Back to level 1",
               .color = look::white,
               .keys = {Key::backspace, Key::pad_y},
               .on_tap = ask});
}

void add_way_out(Card& card, const Campaign& campaign) {
  const auto& trial = campaign.trial();
  card.button({.text = trial ? "Back" : "Home",
               .color = look::white,
               .keys = {Key::back},
               .on_tap = trial ? trial->on_leave : campaign.leave});
}

Card show_cleared(Game& game, Scene& scene, Campaign& campaign, const Match& match) {
  const auto next = [&campaign, &match] { campaign.next_level(match); };
  Card card{game, scene, 578};
  card.text("Cleared!", 72);
  add_stars(game, scene, card, match.outcome().stars);
  card.text("Star bonus +" + with_commas(points_per_star * match.outcome().stars), 30,
            look::ink.faded(0.75F));
  card.text(with_commas(match.score()), 56);
  card.row(10);
  card.button(
      {.text = "Next level", .color = look::green, .keys = {Key::pad_start}, .on_tap = next});
  if (campaign.autoplay()) scene.after(bot_reading_seconds, next);
  return card;
}

Card show_ending(Game& game, Scene& scene, Campaign& campaign, const Match& match) {
  const bool won = match.phase() == Phase::cleared;
  const bool can_go_back = !won && campaign.number() > 1;
  const std::vector<int> scores = campaign.scores().best();
  const float table = scores.empty() ? 0 : 52 + 46 * static_cast<float>(scores.size());
  const auto& trial = campaign.trial();
  Card card{game, scene,
            416 + button_row + table + (won ? 130.0F : 0.0F) + (can_go_back ? button_row : 0.0F)};
  card.text(won ? "You did it!" : "Game over", 72);
  if (won) add_stars(game, scene, card, match.outcome().stars);
  card.text(with_commas(match.score()), 56, look::red);
  add_score_table(scene, card, scores, match.score());
  card.row(20);
  if (trial && won)
    card.button(
        {.text = "Done", .color = look::green, .keys = {Key::back}, .on_tap = trial->on_leave});
  card.button({.text = won ? "Play again" : "Try again",
               .color = trial && won ? look::white : look::green,
               .keys = {Key::pad_start},
               .on_tap = [&campaign, won] { won ? campaign.start_over() : campaign.try_again(); }});
  if (can_go_back) add_start_over(game, scene, card, campaign);
  if (!trial || !won) add_way_out(card, campaign);
  return card;
}

}  // namespace

void show_pause(Game& game, Scene& scene, Campaign& campaign) {
  const bool can_go_back = campaign.number() > 1;
  Card card =
      look::pause_card(game, scene, 3 + (can_go_back ? 1 : 0) + (campaign.can_skip() ? 1 : 0));
  const auto restart = [&game, &scene, &campaign] {
    if (!campaign.carries_score()) return campaign.try_again();
    look::confirm(game, scene,
                  {"Restart this level?", "Your score will go back to 0.", "Restart",
                   [&campaign] { campaign.try_again(); }});
  };
  card.button({.text = "Restart level",
               .color = look::white,
               .keys = {Key::r, Key::pad_x},
               .on_tap = restart});
  if (campaign.can_skip()) {
    card.button({.text = "Skip level",
                 .color = look::white,
                 .keys = {Key::s, Key::pad_b},
                 .on_tap = [&campaign] { campaign.skip_level(); }});
  }
  if (can_go_back) add_start_over(game, scene, card, campaign);
  add_way_out(card, campaign);
  look::add_sound_switches(game, scene,
                           scene.group({.at = {0, card.row(button_row)}, .parent = card.node}));
}

void show_result(Game& game, Scene& scene, Campaign& campaign, const Match& match) {
  const bool goes_on =
      match.phase() == Phase::cleared && campaign.number() < campaign.level_count();
  (goes_on ? show_cleared : show_ending)(game, scene, campaign, match).pop_up();
}

}  // namespace breakout
