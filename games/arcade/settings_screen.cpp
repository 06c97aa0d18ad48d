#include "arcade/settings_screen.hpp"

#include "arcade/language.hpp"
#include "arcade/progress.hpp"
#include "look/card.hpp"
#include "look/menu.hpp"
#include "look/paper.hpp"
#include "look/settings.hpp"

namespace arcade {
namespace {

using look::Card;
using tumble::Key;
using tumble::Volume;

constexpr float row = 112;
constexpr float width = 470;

class SettingsScreen {
 public:
  SettingsScreen(tumble::Game& game, tumble::Scene& scene, std::function<void()> leave)
      : game_(game), scene_(scene), leave_(std::move(leave)) {
    look::add_paper(scene, {});
    fill("Sound");
  }

 private:
  void fill(const char* focused) {
    card_.remove();
    Card card{game_, scene_};
    card_ = card.node.parent();
    card.text("Settings", 72);
    add_volume(card, "Sound", Volume::effects, focused);
    add_volume(card, "Music", Volume::music, focused);
    scene_.toggle({.text = "Less motion",
                   .on = look::is_calm(game_),
                   .width = width,
                   .color = look::blue,
                   .ink = look::ink,
                   .on_change =
                       [this](bool calm) {
                         look::set_calm(game_, calm);
                         game_.audio().play(look::tap_sound);
                       },
                   .tag = "Less motion",
                   .parent = card.row(row)});
    add_languages(card, focused);
    if (game_.preferences().has_full_screen) {
      card.button({.text = "Full screen", .color = look::white, .on_tap = [this] {
                     game_.toggle_full_screen();
                   }});
    }
    card.button({.text = "Move your progress", .color = look::white, .on_tap = [this] {
                   offer_to_move_progress(game_, scene_);
                 }});
    card.row(16);
    card.button({.text = "Done",
                 .color = look::green,
                 .keys = {Key::escape, Key::pad_b},
                 .on_tap = leave_});
    card.show();
    first_.focus();
    game_.probes()["language"] = speaks_chinese(game_) ? "zh" : "en";
  }

  void add_volume(Card& card, const char* name, Volume which, std::string_view focused) {
    const tumble::Node line = card.row(row);
    scene_.label({.text = name,
                  .at = {-width / 2, 0},
                  .align = tumble::Align::left,
                  .color = look::ink,
                  .parent = line});
    const auto change = [this, which](float level) {
      look::set_loudness(game_, which, level);
      if (which == Volume::effects) game_.audio().play(look::star_sound);
    };
    const tumble::Slider slider = scene_.slider({.value = look::loudness(game_, which),
                                                 .step = 0.1F,
                                                 .at = {80, 0},
                                                 .width = 300,
                                                 .color = look::blue,
                                                 .ink = look::ink,
                                                 .on_change = change,
                                                 .tag = name,
                                                 .parent = line});
    if (focused == name) first_ = slider;
  }

  void add_languages(Card& card, std::string_view focused) {
    const auto choice = [this](const std::string& name, bool is_chinese) {
      return tumble::ButtonDef{
          .text = name,
          .color = speaks_chinese(game_) == is_chinese ? look::yellow : look::white,
          .on_tap = [this, is_chinese] {
            choose_language(game_, is_chinese);
            fill("Language");
          }};
    };
    const auto both =
        card.buttons({choice("English", false), choice(chinese()["Chinese"].text(), true)});
    if (focused == "Language") first_ = both[speaks_chinese(game_) ? 1 : 0];
  }

  tumble::Game& game_;
  tumble::Scene& scene_;
  std::function<void()> leave_;
  tumble::Node card_;
  tumble::Control first_;
};

}  // namespace

void show_settings(tumble::Game& game, tumble::Scene& scene, std::function<void()> leave) {
  game.probes()["phase"] = "settings";
  scene.keep<SettingsScreen>(game, scene, std::move(leave));
  if (const auto* news = scene.find_arguments<std::string>()) tell_of_progress(game, scene, *news);
}

}  // namespace arcade
