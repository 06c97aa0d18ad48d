#include "kit/workshop/checking.hpp"
#include "kit/workshop/pictures.hpp"

namespace tumble::kit {
namespace {

constexpr Vec2 badge_at{0, -400};
constexpr float buttons_y = -572;

/// Someone's level, and what this device makes of its proof.
class ReceivedScreen {
 public:
  ReceivedScreen(Workshop::State& shop, Scene& scene)
      : shop_(shop), parts_(shop.parts(scene)), kept_(shop.received) {
    const Craft& craft = *kept_.craft;
    const Level& level = kept_.level;
    parts_.backdrop({75, 75});
    page_ = add_fixed_page(parts_);
    add_header(parts_, page_, 611, shortened(title_of(shop.game, level), 40),
               [&shop] { shop.show_levels(); });
    const std::string by =
        level.author.empty() ? "" : shop.game.translate(" · by ") + shortened(level.author, 30);
    parts_.quote(page_, {0, 540}, shop.game.translate(craft.def.title) + by, 32, 690)
        .set_opacity(0.75F);
    add_thumbnail(parts_, page_, {0, 100}, {680, 790}, craft, level);
    waiting_ = parts_.text(page_, badge_at, "Checking that it can be won…", 38, 690);
    add_buttons();
    kept_.stars.reset();
    check_proof(scene, craft.rules, level, [this](const Verdict& verdict) { judge(verdict); });
    scene.on_enter([this] { report(); });
  }

 private:
  void add_buttons() {
    const bool has_editor = !kept_.craft->rules.pieces.empty();
    parts_
        .button({.text = "Remix",
                 .at = {-260, buttons_y},
                 .size = Vec2{170, 110},
                 .font_size = 36,
                 .on_tap = [this] { shop_.remix(*kept_.craft, kept_.level); },
                 .tag = "remix",
                 .parent = page_})
        .set_visible(has_editor);
    share_ = parts_.button({.text = "Share",
                            .at = {260, buttons_y},
                            .size = Vec2{170, 110},
                            .font_size = 36,
                            .on_tap = [this] { shop_.share(*kept_.craft, kept_.level); },
                            .tag = "share",
                            .parent = page_});
    share_.set_enabled(false);
    parts_
        .button({.text = "Play",
                 .at = {has_editor ? 0 : -95, buttons_y},
                 .size = Vec2{has_editor ? 310 : 500, 110},
                 .font_size = 52,
                 .color = shop_.theme.onward,
                 .on_tap = [this] { play(false); },
                 .tag = "play",
                 .parent = page_})
        .focus();
  }

  void judge(const Verdict& verdict) {
    if (verdict.won()) kept_.stars = verdict.outcome.stars;
    if (verdict.mended) kept_.level.proof = verdict.mended;
    shop_.shelf.keep(kept_);
    waiting_.remove();
    const std::string reason = !kept_.level.proof
                                   ? "It came with no proof, so it may be impossible."
                               : kept_.level.proof->version != kept_.craft->rules.version ||
                                       kept_.level.proof->simulation != simulation_version
                                   ? "Its proof is from other rules, and does not win under these."
                                   : "Its proof does not win, so it may be impossible.";
    const Node badge =
        add_badge(parts_, page_, badge_at, 690, *kept_.craft, kept_.level, kept_.stars, reason);
    badge.set_scale(0.7F);
    badge.run(act::scale_to(1, 0.3F, Ease::back_out));
    share_.set_enabled(verdict.won());
    if (verdict.won()) parts_.play(shop_.theme.star_sound);
    report();
    if (std::exchange(shop_.autoplay, false) && verdict.won()) play(true);
  }

  void play(bool autoplay) {
    Trial trial;
    trial.level = kept_.level;
    if (!kept_.stars) trial.level.proof.reset();
    trial.autoplay = autoplay;
    trial.on_win = [](const std::optional<Moves>& /*moves*/) {};
    trial.on_leave = [&shop = shop_, kept = kept_] { shop.show_received(kept); };
    kept_.craft->def.play(trial);
  }

  void report() const {
    Value& state = shop_.game.state();
    state["phase"] = waiting_.alive() ? "checking" : "received";
    state["game"] = kept_.level.game;
    state["title"] = kept_.level.title;
    state["verified"] = kept_.stars.has_value();
    state["stars"] = kept_.stars.value_or(0);
  }

  Workshop::State& shop_;
  Parts parts_;
  Kept kept_;
  Node page_;
  Node waiting_;
  Button share_;
};

}  // namespace

void show_received(Workshop::State& shop, Scene& scene) { scene.keep<ReceivedScreen>(shop, scene); }

}  // namespace tumble::kit
