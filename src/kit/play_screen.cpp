#include <tumble/core/format.hpp>
#include <tumble/core/hasher.hpp>

#include "kit/ghost.hpp"
#include "kit/play_hud.hpp"
#include "kit/rewinder.hpp"
#include "levels/proof_check.hpp"

namespace tumble::kit {
namespace {

/// The ticks from a win until the result shows, and until autoplay goes on to the next level.
constexpr int ticks_to_result = 70;
constexpr int ticks_to_next = 190;
/// The ticks from a loss until a tap means a retry rather than a late move, and until the attempt
/// stops.
constexpr int ticks_to_retry = 20;
constexpr int ticks_to_stop = 60;

/// Returns the level to play. If its proof is about to be shown and is outdated, the proof is first
/// mended or dropped, as a hint must not mislead.
const Puzzle::State::Entry& checked_entry(Puzzle::State& puzzle, bool wants_hint) {
  Puzzle::State::Entry& entry = puzzle.entries[puzzle.index];
  std::optional<Proof>& proof = entry.level.proof;
  if (!proof || !is_outdated(*proof, puzzle.rules) ||
      !(wants_hint || puzzle.autoplay || entry.lesson))
    return entry;
  const Verdict verdict = verify(puzzle.rules, entry.level);
  proof =
      verdict.won() ? std::optional{winning_proof(puzzle.rules, *proof, verdict)} : std::nullopt;
  if (!proof) entry.lesson.reset();
  return entry;
}

std::uint64_t hash_of(std::span<const PiecePose> poses) {
  Hasher hasher;
  for (const PiecePose& pose : poses) {
    hasher.point(pose.at);
    hasher.number(pose.rotation);
    hasher.number(pose.state);
  }
  return hasher.result();
}

class PlayScreen {
 public:
  PlayScreen(Puzzle::State& puzzle, Scene& scene, bool wants_hint)
      : puzzle_(puzzle),
        scene_(scene),
        ui_(puzzle.ui(scene)),
        entry_(checked_entry(puzzle, wants_hint)),
        index_(puzzle.index),
        attempt_(puzzle.rules, entry_.level),
        view_(puzzle.def.view({scene, entry_.level, scene.group(), false})),
        hud_(puzzle, scene,
             {[this] { retry(false); },
              entry_.level.proof ? std::function<void()>{[this] { retry(true); }} : nullptr,
              [this](bool held) { hold_rewind(held); }}),
        teaching_(entry_.lesson && !puzzle.stars_of(puzzle.index) && !puzzle.autoplay &&
                  !wants_hint),
        hinting_(wants_hint && entry_.level.proof) {
    puzzle.keep_place(index_);
    if (hinting_ || teaching_) ghost_.emplace(puzzle, scene, entry_.level, teaching_);
    scene.add_to_hash([this] { return hash_of(attempt_.poses()); });
    scene.on_tick([this] { tick(); });
    scene.on_pointer([this](const Pointer& pointer) { point(pointer); });
    show();
  }

 private:
  Outcome outcome() const { return attempt_.attempt().outcome(); }

  void retry(bool with_hint) {
    // In a level that waits for its first move, the hint stays on through retries until a win.
    puzzle_.play(index_, {},
                 with_hint || (hinting_ && began_waiting_ && outcome().status != Outcome::won));
  }

  void point(const Pointer& pointer) {
    if (pointer.phase == Pointer::down && !rewinder_.is_active() &&
        outcome().status == Outcome::lost && ticks_over_ >= ticks_to_retry)
      return retry(false);
    // During a rewind or autoplay the view still receives pointer events, but its moves are
    // refused.
    struct Refusing : Play {
      explicit Refusing(const RewindableAttempt& of) : source(of) {}
      const Attempt& attempt() const override { return source.attempt(); }
      std::optional<Refusal> apply(int /*type*/, std::vector<int> /*values*/) override {
        return Refusal{"the player is not playing"};
      }
      const RewindableAttempt& source;
    } refusing{attempt_};
    view_->point(pointer, rewinder_.is_active() || puzzle_.autoplay ? static_cast<Play&>(refusing)
                                                                    : attempt_);
  }

  void hold_rewind(bool held) {
    if (held && result_.alive()) return;
    const bool was_rewinding = rewinder_.is_active();
    if (held) {
      rewinder_.press(std::min(std::exchange(ticks_over_, 0), ticks_to_stop));
      return ghost_.reset();
    }
    rewinder_.release();
    if (was_rewinding && !rewinder_.is_active()) resume();
  }

  void resume() {
    attempt_.resume();
    if ((hinting_ || teaching_) && attempt_.attempt().is_waiting())
      ghost_.emplace(puzzle_, scene_, entry_.level, teaching_);
  }

  void tick() {
    if (rewinder_.is_active()) {
      rewinder_.tick();
      if (!rewinder_.is_active()) resume();
    } else {
      if (ticks_over_ < ticks_to_stop) advance();
      if (outcome().status != Outcome::playing) linger();
      tick_ghost();
    }
    show();
  }

  void advance() {
    if (puzzle_.autoplay && entry_.level.proof) attempt_.follow(entry_.level.proof->moves);
    if (!attempt_.tick()) return;
    for (const Event& event : attempt_.attempt().events()) view_->react(event);
  }

  void linger() {
    ++ticks_over_;
    if (outcome().status != Outcome::won) return;
    if (ticks_over_ == 1) puzzle_.record(outcome().stars);
    if (ticks_over_ == 1) puzzle_.keep_place(index_ + 1);
    if (ticks_over_ == 1 && puzzle_.trial && puzzle_.trial->on_win)
      puzzle_.trial->on_win(attempt_.moves());
    if (ticks_over_ == ticks_to_result) show_result();
    if (ticks_over_ == ticks_to_next && puzzle_.autoplay && has_next()) puzzle_.play(index_ + 1);
  }

  /// Advances the ghost. A lesson's ghost repeats until the player has made the move that it
  /// teaches.
  void tick_ghost() {
    if (!ghost_) return;
    if (attempt_.attempt().is_waiting()) return ghost_->mime();
    ghost_->tick();
    const bool learnt =
        teaching_ && !attempt_.moves().empty() && attempt_.moves().back().type == entry_.lesson;
    if (learnt || began_waiting_ || outcome().status != Outcome::playing) return ghost_.reset();
    if (!ghost_->is_done()) return;
    ghost_.reset();
    if (teaching_) ghost_.emplace(puzzle_, scene_, entry_.level, teaching_);
  }

  void show() {
    view_->show(attempt_.poses());
    hud_.show(outcome(), rewinder_.is_active());
    Value& probes = puzzle_.game.probes();
    if (puzzle_.is_opening) {
      probes["score"] = outcome().stars;
      probes["outcome"] = outcome().status_name();
    }
    probes["phase"] = rewinder_.is_active() ? "rewinding" : outcome().status_name();
    probes["level"] = index_ + 1;
    probes["levels"] = puzzle_.entries.size();
    probes["moves"] = attempt_.moves().size();
    if (attempt_.ticks() == 0 || ticks_over_ == 1) probes["stars"] = puzzle_.all_stars();
  }

  bool has_next() const { return index_ + 1 < puzzle_.entries.size(); }

  void show_result() {
    constexpr std::array praise{"Done!", "Good!", "Great!", "Perfect!"};
    const int stars = std::clamp(outcome().stars, 0, 3);
    result_ = ui_.card(scene_.hud(), {}, {590, 470});
    result_.dock(Dock::center);
    ui_.text(result_, {0, 150}, praise.at(static_cast<std::size_t>(stars)), 72, 520);
    for (int i = 0; i < 3; ++i) {
      const Node star = ui_.star(result_, {(i - 1) * 135, i == 1 ? 32 : 16}, 58, false);
      const auto place = static_cast<float>(i);
      const auto chime = [this, place] { ui_.play(puzzle_.theme.star_sound, 1 + place / 4); };
      if (i < stars)
        star.run(act::sequence({act::delay(0.3F + 0.2F * place), act::call(chime),
                                act::scale_to(1, 0.3F, Ease::back_out)}));
    }
    const auto onward = [this] { has_next() ? puzzle_.play(index_ + 1) : puzzle_.choose(); };
    const Aside& aside = puzzle_.def.aside;
    const bool has_aside = !aside.text.empty() && !puzzle_.trial;
    if (has_aside) {
      ui_.button({.text = aside.text,
                  .at = {-55, -135},
                  .size = Vec2{150, 104},
                  .on_tap = aside.on_tap,
                  .tag = "aside",
                  .parent = result_});
    }
    ui_.button(Icon::retry, {.at = {has_aside ? -200 : -180, -135},
                             .size = Vec2{has_aside ? 110 : 130, 104},
                             .on_tap = [this] { retry(false); },
                             .tag = "again",
                             .parent = result_});
    ui_.button({.text = has_next()      ? "Next"
                        : puzzle_.trial ? "Done"
                                        : "Levels",
                .at = {has_aside ? 145 : 80, -135},
                .size = Vec2{has_aside ? 220 : 330, 104},
                .font_size = 48,
                .color = puzzle_.theme.onward,
                .on_tap = onward,
                .tag = "onward",
                .parent = result_})
        .focus();
    result_.set_scale(0.6F);
    result_.run(act::scale_to(1, 0.3F, Ease::back_out));
    ui_.play(puzzle_.theme.win_sound);
  }

  Puzzle::State& puzzle_;
  Scene& scene_;
  ThemedUi ui_;
  /// The entry is copied, as this scene may still be drawn after the puzzle has changed its levels.
  Puzzle::State::Entry entry_;
  std::size_t index_;
  RewindableAttempt attempt_;
  std::unique_ptr<View> view_;
  PlayHud hud_;
  bool teaching_;
  bool hinting_;
  std::optional<Ghost> ghost_;
  Node result_;
  /// Whether the attempt began by waiting for a move. If so, a ghost shows only the first move.
  bool began_waiting_ = attempt_.attempt().is_waiting();
  Rewinder rewinder_{attempt_};
  /// The ticks since the level was won or lost.
  int ticks_over_ = 0;
};

}  // namespace

void show_play(Puzzle::State& puzzle, Scene& scene) {
  const auto* arguments = scene.find_arguments<PlayArguments>();
  scene.keep<PlayScreen>(puzzle, scene, arguments && arguments->wants_hint);
}

}  // namespace tumble::kit
