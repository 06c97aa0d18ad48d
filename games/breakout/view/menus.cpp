#include "breakout/view/menus.hpp"

#include <tumble/core/format.hpp>

#include "breakout/view/art.hpp"
#include "look/card.hpp"
#include "look/menu.hpp"
#include "look/paper.hpp"
#include "look/settings.hpp"

namespace breakout {
namespace {

using look::Card;
using tumble::Align;
using tumble::formatted;
using tumble::Game;
using tumble::Key;

/// How long the results card stays up when the bot is playing.
constexpr float bot_reading_seconds = 2;

void add_stars(Game& game, Scene& scene, Card& card, int earned) {
  const Node row = card.row(130);
  for (int i = 0; i < 3; ++i) {
    const auto place = static_cast<float>(i);
    const Node star =
        scene.group({.at = {(place - 1) * 125, 0}, .rotation = (1 - place) * 10, .parent = row});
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

/// Marks the button of a level that has been cleared with its best stars.
void add_level_stars(Scene& scene, const Node& button, int earned) {
  for (int i = 0; i < earned; ++i) {
    const Node star = scene.group(
        {.at = {16 * (2 * i + 1 - earned), -46}, .tag = "earned star", .z = 1, .parent = button});
    star.set_scale(0.56F);
    add_art(scene, star, "star", look::yellow);
    add_art(scene, star, "star_edge", look::ink);
  }
}

void add_score_table(Scene& scene, Card& card, const std::vector<int>& scores, int score) {
  if (scores.empty()) return;
  card.row(10);
  // The table is one row, so that it is never split between two columns.
  const Node table = card.row(46 * static_cast<float>(scores.size() + 1));
  float y = (table.size().y - 46) / 2;
  scene.label({.text = "Best scores",
               .at = {0, y},
               .font_size = 30,
               .color = look::ink.faded(0.75F),
               .parent = table});
  const auto own = std::find(scores.begin(), scores.end(), score);
  for (auto entry = scores.begin(); entry != scores.end(); ++entry) {
    y -= 46;
    if (entry == own) {
      scene.rect({.at = {0, y},
                  .size = {330, 42},
                  .corner_radius = 8,
                  .color = look::yellow,
                  .parent = table});
    }
    scene.label({.text = formatted("{}.", entry - scores.begin() + 1),
                 .at = {-145, y},
                 .font_size = 34,
                 .align = Align::left,
                 .color = look::ink,
                 .parent = table});
    scene.label({.text = with_commas(*entry),
                 .at = {145, y},
                 .font_size = 34,
                 .align = Align::right,
                 .color = look::ink,
                 .parent = table});
  }
}

/// Adds the button for leaving, beside one for another level. `keys` also leave.
void add_ways_out(Game& game, Scene& scene, Card& card, Campaign& campaign, std::vector<Key> keys) {
  const auto& trial = campaign.trial();
  const tumble::ButtonDef out{.text = trial ? "Back" : "Home",
                              .color = look::white,
                              .keys = std::move(keys),
                              .on_tap = trial ? trial->on_leave : campaign.leave};
  const auto start_over = [&game, &scene, &campaign] {
    look::confirm(
        game, scene,
        {"Start from the beginning?", formatted("You have reached level {}.", campaign.number()),
         "Start over", [&campaign] { campaign.start_at(0); }});
  };
  if (campaign.is_own()) {
    card.buttons({{.text = "Levels",
                   .color = look::white,
                   .keys = {Key::l, Key::pad_y},
                   .on_tap = [&game] { game.push(levels_scene); }},
                  out});
    return;
  }
  if (campaign.number() > 1)
    card.button({.text = "Back to level 1",
                 .color = look::white,
                 .keys = {Key::backspace, Key::pad_y},
                 .on_tap = start_over});
  card.button(out);
}

Card show_cleared(Game& game, Scene& scene, Campaign& campaign, const Match& match) {
  const auto next = [&campaign, &match] { campaign.next_level(match); };
  Card card{game, scene};
  card.text("Cleared!", 72);
  add_stars(game, scene, card, match.outcome().stars);
  if (match.outcome().stars < 3)
    card.text("Each lost life costs a star", 30, look::ink.faded(0.75F));
  card.text("Star bonus +" + with_commas(points_per_star * match.outcome().stars), 30,
            look::ink.faded(0.75F));
  card.text("Score " + with_commas(match.score()), 56);
  card.row(10);
  card.button(
      {.text = "Next level", .color = look::green, .keys = {Key::pad_start}, .on_tap = next});
  add_ways_out(game, scene, card, campaign, {Key::escape, Key::back});
  if (campaign.autoplay()) scene.after(bot_reading_seconds, next);
  return card;
}

Card show_ending(Game& game, Scene& scene, Campaign& campaign, const Match& match) {
  const bool won = match.phase() == Phase::cleared;
  const auto& trial = campaign.trial();
  Card card{game, scene};
  card.text(won ? "You did it!" : "Game over", 72);
  if (won) add_stars(game, scene, card, match.outcome().stars);
  card.text(with_commas(match.score()), 56, look::red);
  add_score_table(scene, card, campaign.scores().best(), match.score());
  card.row(20);
  if (trial && won)
    card.button({.text = "Done",
                 .color = look::green,
                 .keys = {Key::escape, Key::back},
                 .on_tap = trial->on_leave});
  card.button({.text = won ? "Play again" : "Try again",
               .color = trial && won ? look::white : look::green,
               .keys = {Key::pad_start},
               .on_tap = [&campaign, won] { won ? campaign.start_at(0) : campaign.try_again(); }});
  if (!trial || !won) add_ways_out(game, scene, card, campaign, {Key::escape, Key::back});
  return card;
}

}  // namespace

void show_pause(Game& game, Scene& scene, Campaign& campaign) {
  Card card = look::pause_card(game, scene);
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
  add_ways_out(game, scene, card, campaign, {Key::back});
  look::add_sound_switches(game, scene, card.row(Card::button_row));
  card.show();
}

void show_levels(Game& game, Scene& scene, Campaign& campaign) {
  constexpr int across = 4;
  look::add_paper(scene, {});
  Card card{game, scene};
  card.text("Levels", 72);
  std::vector<tumble::ButtonDef> row;
  for (int number = 1; number <= campaign.level_count(); ++number) {
    const auto start = [&campaign, number] {
      campaign.start_at(static_cast<std::size_t>(number - 1));
    };
    const auto choose = [&game, &scene, &campaign, start] {
      if (!campaign.has_score_at_stake()) return start();
      look::confirm(game, scene,
                    {"Start from this level?", "Your score will go back to 0.", "Go there", start});
    };
    row.push_back({.text = std::to_string(number),
                   .color = number == campaign.number() ? look::yellow : look::white,
                   .on_tap = choose});
    if (number % across != 0 && number != campaign.level_count()) continue;
    int marked = number - static_cast<int>(row.size());
    for (const tumble::Button& button : card.buttons(std::exchange(row, {})))
      add_level_stars(scene, button, campaign.best_stars(++marked));
  }
  card.button({.text = "Back",
               .color = look::green,
               .keys = {Key::escape, Key::back, Key::pad_b},
               .on_tap = [&game] { game.pop(); }});
  card.show();
  scene.find(std::to_string(campaign.number())).as<tumble::Button>()->focus();
}

void show_result(Game& game, Scene& scene, Campaign& campaign, const Match& match) {
  const bool goes_on =
      match.phase() == Phase::cleared && campaign.number() < campaign.level_count();
  (goes_on ? show_cleared : show_ending)(game, scene, campaign, match).pop_up();
}

}  // namespace breakout
