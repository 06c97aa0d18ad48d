#include "kit/workshop/page_parts.hpp"
#include "kit/workshop/proof_jobs.hpp"

namespace tumble::kit {
namespace {

/// The height of the foot, which holds the verdict above the buttons.
constexpr float foot_height = 340;
constexpr Vec2 badge_at{0, 86};
constexpr float buttons_y = -86;

/// The screen that shows a received level, and verifies its proof on this device.
class ReceivedScreen {
 public:
  ReceivedScreen(Workshop::State& workshop, Scene& scene)
      : workshop_(workshop),
        ui_(workshop.ui(scene)),
        kept_(scene.arguments<ReceivedArguments>().level) {
    ui_.backdrop({75, 75});
    // The foot outlasts a resize, as the verdict is in it.
    foot_ = scene.group({.z = 1, .parent = scene.hud()});
    waiting_ = ui_.text(foot_, badge_at, "Checking that it can be won…", 38, 690);
    add_buttons();
    add_page(ui_, [this](const Node& page, Vec2 half) { fill(page, half); });
    kept_.stars.reset();
    check_proof(scene, kept_.workshop_game->rules, kept_.level,
                [this](const Verdict& verdict) { judge(verdict); });
    scene.on_enter([this] { report(); });
  }

 private:
  void fill(const Node& page, Vec2 half) {
    const Game& game = workshop_.game;
    const Level& level = kept_.level;
    add_header(ui_, page, half, title_of(game, level), [this] { workshop_.show_levels(); });
    const float top = half.y - header_height;
    const float column = is_sideways(half) ? std::min(half.x - page_width / 2, 400.0F) : 0;
    const Vec2 foot{column, column > 0 ? -90 : foot_height / 2 - half.y};
    foot_.teleport(page.to_world(foot));
    foot_.set_scale(page.scale());
    const std::string by = level.author.empty() ? "" : game.translate(" · by ") + level.author;
    ui_.quote(page, {column, column > 0 ? 140 : top - 16},
              game.translate(kept_.workshop_game->def.title) + by, 32, 690)
        .set_opacity(0.75F);
    const Rect picture = column > 0 ? Rect{{-column - page_width / 2 + 30, 24 - half.y},
                                           {column - page_width / 2, top}}
                                    : Rect{{-340, foot_height + 16 - half.y}, {340, top - 60}};
    add_thumbnail(ui_, page, picture.center(),
                  {picture.size().x, std::max(60.0F, picture.size().y)}, *kept_.workshop_game,
                  level);
  }

  void add_buttons() {
    const bool has_editor = !kept_.workshop_game->rules.pieces.empty();
    ui_.button({.text = "Remix",
                .at = {-260, buttons_y},
                .size = Vec2{170, 110},
                .font_size = 36,
                .on_tap = [this] { workshop_.remix(*kept_.workshop_game, kept_.level); },
                .tag = "remix",
                .parent = foot_})
        .set_visible(has_editor);
    share_ = ui_.button({.text = "Share",
                         .at = {260, buttons_y},
                         .size = Vec2{170, 110},
                         .font_size = 36,
                         .on_tap = [this] { workshop_.share(*kept_.workshop_game, kept_.level); },
                         .tag = "share",
                         .parent = foot_});
    share_.set_enabled(false);
    ui_.button({.text = "Play",
                .at = {has_editor ? 0 : -95, buttons_y},
                .size = Vec2{has_editor ? 310 : 500, 110},
                .font_size = 52,
                .color = workshop_.theme.onward,
                .on_tap = [this] { play(false); },
                .tag = "play",
                .parent = foot_})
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
    const Node badge = add_badge(ui_, foot_, badge_at, 690, *kept_.workshop_game, kept_.level,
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
  Node foot_;
  Node waiting_;
  Button share_;
};

}  // namespace

void show_received(Workshop::State& workshop, Scene& scene) {
  scene.keep<ReceivedScreen>(workshop, scene);
}

}  // namespace tumble::kit
