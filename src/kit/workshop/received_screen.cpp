#include "kit/workshop/page_parts.hpp"
#include "kit/workshop/proof_jobs.hpp"

namespace tumble::kit {
namespace {

constexpr Vec2 badge_at{0, -400};
constexpr float buttons_y = -572;

/// The screen that shows a received level, and verifies its proof on this device.
class ReceivedScreen {
 public:
  ReceivedScreen(Workshop::State& workshop, Scene& scene)
      : workshop_(workshop),
        ui_(workshop.ui(scene)),
        kept_(scene.arguments<ReceivedArguments>().level) {
    const WorkshopGame& workshop_game = *kept_.workshop_game;
    const Level& level = kept_.level;
    ui_.backdrop({75, 75});
    page_ = add_fixed_page(ui_);
    add_header(ui_, page_, 611, shortened(title_of(workshop.game, level), 40),
               [&workshop] { workshop.show_levels(); });
    const std::string by =
        level.author.empty() ? "" : workshop.game.translate(" · by ") + shortened(level.author, 30);
    ui_.quote(page_, {0, 540}, workshop.game.translate(workshop_game.def.title) + by, 32, 690)
        .set_opacity(0.75F);
    add_thumbnail(ui_, page_, {0, 100}, {680, 790}, workshop_game, level);
    waiting_ = ui_.text(page_, badge_at, "Checking that it can be won…", 38, 690);
    add_buttons();
    kept_.stars.reset();
    check_proof(scene, workshop_game.rules, level,
                [this](const Verdict& verdict) { judge(verdict); });
    scene.on_enter([this] { report(); });
  }

 private:
  void add_buttons() {
    const bool has_editor = !kept_.workshop_game->rules.pieces.empty();
    ui_.button({.text = "Remix",
                .at = {-260, buttons_y},
                .size = Vec2{170, 110},
                .font_size = 36,
                .on_tap = [this] { workshop_.remix(*kept_.workshop_game, kept_.level); },
                .tag = "remix",
                .parent = page_})
        .set_visible(has_editor);
    share_ = ui_.button({.text = "Share",
                         .at = {260, buttons_y},
                         .size = Vec2{170, 110},
                         .font_size = 36,
                         .on_tap = [this] { workshop_.share(*kept_.workshop_game, kept_.level); },
                         .tag = "share",
                         .parent = page_});
    share_.set_enabled(false);
    ui_.button({.text = "Play",
                .at = {has_editor ? 0 : -95, buttons_y},
                .size = Vec2{has_editor ? 310 : 500, 110},
                .font_size = 52,
                .color = workshop_.theme.onward,
                .on_tap = [this] { play(false); },
                .tag = "play",
                .parent = page_})
        .focus();
  }

  void judge(const Verdict& verdict) {
    if (verdict.won()) kept_.stars = verdict.outcome.stars;
    if (verdict.mended) kept_.level.proof = verdict.mended;
    workshop_.store.keep(kept_);
    waiting_.remove();
    const std::string reason = !kept_.level.proof
                                   ? "It came with no proof, so it may be impossible."
                               : kept_.level.proof->version != kept_.workshop_game->rules.version ||
                                       kept_.level.proof->simulation != simulation_version
                                   ? "Its proof is from other rules, and does not win under these."
                                   : "Its proof does not win, so it may be impossible.";
    const Node badge = add_badge(ui_, page_, badge_at, 690, *kept_.workshop_game, kept_.level,
                                 kept_.stars, reason);
    badge.set_scale(0.7F);
    badge.run(act::scale_to(1, 0.3F, Ease::back_out));
    share_.set_enabled(verdict.won());
    if (verdict.won()) ui_.play(workshop_.theme.star_sound);
    report();
    if (ui_.scene.arguments<ReceivedArguments>().autoplay && verdict.won()) play(true);
  }

  void play(bool autoplay) {
    Trial trial;
    trial.level = kept_.level;
    if (!kept_.stars) trial.level.proof.reset();
    trial.autoplay = autoplay;
    trial.on_win = [](const std::optional<Moves>& /*moves*/) {};
    trial.on_leave = [&workshop = workshop_, kept = kept_] { workshop.show_received(kept); };
    kept_.workshop_game->def.play(trial);
  }

  void report() const {
    Value& probes = workshop_.game.probes();
    probes["phase"] = waiting_.alive() ? "checking" : "received";
    probes["game"] = kept_.level.game;
    probes["title"] = kept_.level.title;
    probes["verified"] = kept_.stars.has_value();
    probes["stars"] = kept_.stars.value_or(0);
  }

  Workshop::State& workshop_;
  ThemedUi ui_;
  SavedLevel kept_;
  Node page_;
  Node waiting_;
  Button share_;
};

}  // namespace

void show_received(Workshop::State& workshop, Scene& scene) {
  scene.keep<ReceivedScreen>(workshop, scene);
}

}  // namespace tumble::kit
