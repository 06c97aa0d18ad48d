#include "runner/view/menus.hpp"

#include <tumble/core/format.hpp>

#include "look/card.hpp"
#include "look/menu.hpp"
#include "look/settings.hpp"

namespace runner {
namespace {

using tumble::formatted;
using tumble::Key;

void ask_for_new_course(tumble::Game& game, tumble::Scene& scene, Session& session) {
  const int metres = session.own_ghost_distance();
  if (metres == 0) return session.run_new_course();
  look::confirm(game, scene,
                {"Leave your course?", formatted("Its ghost of {} m will be lost.", metres),
                 "Leave it", [&session] { session.run_new_course(); }});
}

/// Adds the buttons for choosing a course and for leaving, and one to share `run` if it is long
/// enough. `leaving_keys` press the button for leaving.
void add_courses(tumble::Game& game, tumble::Scene& scene, look::Card& card, Session& session,
                 std::vector<Key> leaving_keys, const Record& run = {}) {
  card.buttons(
      {{.text = "Daily course",
        .font_size = 31,
        .color = look::yellow,
        .keys = {Key::d},
        .on_tap = [&session] { session.run_daily(); }},
       {.text = "New course",
        .font_size = 31,
        .color = look::blue,
        .keys = {Key::c},
        .on_tap = [&game, &scene, &session] { ask_for_new_course(game, scene, session); }}});
  const bool is_race = session.kind() == Session::Kind::race;
  tumble::ButtonDef out{.text = is_race ? "Back" : "Home",
                        .color = look::white,
                        .keys = std::move(leaving_keys),
                        .on_tap = is_race ? session.leave_race : session.leave};
  if (run.distance <= shortest_distance || session.autoplay) return card.button(out);
  out.font_size = 31;
  card.buttons({{.text = "Race a friend",
                 .font_size = 31,
                 .color = look::orange,
                 .keys = {Key::l},
                 .on_tap = [&session, run] { session.share(run); }},
                out});
}

}  // namespace

void show_pause(tumble::Game& game, tumble::Scene& scene, Session& session) {
  look::Card card = look::pause_card(game, scene);
  card.button({.text = "Start again",
               .color = look::white,
               .keys = {Key::r, Key::pad_x},
               .on_tap = [&session] { session.run_again(); }});
  add_courses(game, scene, card, session, {Key::back});
  look::add_sound_switches(game, scene, card.row(look::Card::button_row));
  card.show();
}

void show_result(tumble::Game& game, tumble::Scene& scene, Session& session, const Run& run,
                 const Record& record, int best) {
  const bool won = run.outcome().status == tumble::Outcome::won;
  const bool is_best = best > 0 && run.distance() > best;
  look::Card card{game, scene};
  const bool has_rival = session.kind() == Session::Kind::race && best > 0;
  card.text(won       ? (has_rival ? "You kept up!" : "Finished!")
            : is_best ? "New best!"
                      : session.title(),
            40, won || is_best ? look::red : look::ink, !won && !is_best);
  card.text(formatted("{} m", run.distance()), 96);
  const std::string coins = formatted("{} coin{}", run.coins(), run.coins() == 1 ? "" : "s");
  card.text(won ? formatted("{} · {} of 3 stars", coins, run.outcome().stars)
                : formatted("{} · best ever {} m", coins,
                            std::max(run.distance(), session.best_anywhere())),
            34, look::ink.faded(0.75F));
  card.row(24);
  card.button({.text = "Run again",
               .color = look::green,
               .keys = {Key::r, Key::pad_start},
               .on_tap = [&session] { session.run_again(); }});
  // The other buttons appear a little later, so that a hasty tap can only start another run.
  const std::size_t first = card.node.children().size();
  add_courses(game, scene, card, session, {Key::escape, Key::back}, record);
  const std::vector<tumble::Node> parts = card.node.children();
  for (const tumble::Node& part : std::span{parts}.subspan(first)) {
    part.set_visible(false);
    part.set_opacity(0);
    scene.after(0.7F, [part] {
      part.set_visible(true);
      part.run(tumble::act::fade_to(1, 0.15F));
    });
  }
  card.pop_up();
  if (won || is_best) game.audio().play(look::win_sound);
}

}  // namespace runner
