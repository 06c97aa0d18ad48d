#include "runner/view/play.hpp"

#include "look/paper.hpp"
#include "look/settings.hpp"
#include "runner/view/menus.hpp"

namespace runner {
namespace {

using tumble::Key;
using tumble::Outcome;

/// The view shows at least this many tiles each way, unless it would then be wider than the track.
constexpr Vec2 least_view{14.5F, 15};
/// A narrow view reaches this far to the right, and leaves out what is well behind the runner.
constexpr float least_reach = (home_column + 12) * tile;
constexpr float room_behind = 2.5F * tile;
/// The share of the screen that is below the floor.
constexpr float tall_floor = 0.23F;
constexpr float wide_floor = 0.19F;
/// The ghost is shown this far back, or it would hide behind the runner.
constexpr float ghost_lag = 34;
/// The ticks from the end of a run to its results card. Until then, a press is taken as a late
/// jump, and does not start another run.
constexpr int ticks_to_result = 30;

bool is_jump_key(Key key) {
  return key == Key::space || key == Key::up || key == Key::w || key == Key::pad_a;
}

}  // namespace

Play::Play(tumble::Game& game, Scene& scene, Session& session)
    : game_(game),
      scene_(scene),
      session_(session),
      course_(std::make_shared<Course>(session.course())),
      run_(course_),
      proof_{session.proof.value_or(Record{})},
      ghost_run_(course_),
      best_{session.best()},
      scenery_(scene, look::is_calm(game)),
      track_(game, scene, run_, session.best().distance, session.course().distance),
      rabbit_(scene, {}, &game.audio()),
      ghost_(scene, {}, nullptr),
      bubble_(scene.circle({.at = {0, 26},
                            .radius = 36,
                            .color = look::blue.faded(0.2F),
                            .outline = {look::blue, 2.5F},
                            .parent = rabbit_.node()})),
      dust_(scene.particles({.emitter = {.max_particles = 120,
                                         .rate = 0,
                                         .life = {0.35F, 0.1F},
                                         .angle = {150, 40},
                                         .speed = {260, 110},
                                         .gravity = {-300, -500},
                                         .start_size = {14, 5}},
                             .z = effect_layer})),
      hud_(scene, session, [this] { pause(); }),
      pause_(game, scene, pause_scene) {
  look::add_paper(scene, {.cell = {2 * tile, 2 * tile}, .grid_opacity = 0.16F});
  rabbit_.node().set_tag("rabbit");
  rabbit_.node().teleport(legs.at);
  bubble_.set_visible(false);
  const Node& ghost = ghost_.node();
  ghost.set_tag("ghost");
  ghost.teleport(legs.at - Vec2{ghost_lag, 0});
  ghost.set_z(ghost_layer);
  ghost.set_tint(look::blue.faded(0.45F));
  ghost.set_visible(best_.record.distance > 0);
  scenery_.show(run_.sprinter());
  hud_.show(run_);
  if (!session.waits_for_press) hud_.fade_advice(session);
  fit();
  listen();
  report();
}

void Play::listen() {
  scene_.on_tick([this] { tick(); });
  scene_.on_resize([this] { fit(); });
  scene_.on_pointer([this](const tumble::Pointer& pointer) {
    if (pointer.phase != tumble::Pointer::move && pointer.phase != tumble::Pointer::hover)
      hold(-1 - pointer.id, pointer.phase == tumble::Pointer::down);
  });
  scene_.on_key([this](Key key, bool down) {
    if (is_jump_key(key)) hold(static_cast<int>(key), down);
  });
  scene_.on_focus([this](bool focused) {
    if (!focused && !session_.autoplay) pause();
  });
  scene_.on_enter([this] { report(); });
}

// Any new finger or key is a new press, and the jump is held while any is down.
void Play::hold(int source, bool down) {
  std::erase(held_, source);
  if (down) held_.push_back(source);
  if (down && std::exchange(session_.waits_for_press, false)) hud_.fade_advice(session_);
  if (down && ticks_over_ >= ticks_to_result) return session_.run_again();
  if (session_.autoplay || run_.outcome().status != Outcome::playing) return;
  const auto make = [this](MoveKind kind) {
    if (!run_.apply({.type = kind})) record_.ticks.push_back(run_.sprinter().ticks());
  };
  if (down || held_.empty()) make(release);
  if (down) make(press);
}

void Play::pause() {
  // Record the run on pausing, as the player may not come back.
  if (run_.outcome().status == Outcome::playing && pause_.begin()) session_.record(record_);
}

void Play::fit() const {
  const tumble::Rect safe = game_.safe_area();
  const Vec2 room = safe.size() / (least_view * tile);
  const float zoom =
      std::max(std::min(room.x, room.y), game_.visible().size().x / (widest_view * tile));
  const float floor = safe.size().y * (safe.size().y > safe.size().x ? tall_floor : wide_floor);
  const tumble::Camera camera = scene_.camera();
  camera.set_zoom(std::clamp(zoom, 0.01F, 100.0F));
  camera.teleport(camera.position() + Vec2{left_edge(), 0} -
                  camera.screen_to_world(safe.min + Vec2{0, floor}));
}

// The view goes back with a runner that is being pushed toward the course's left edge.
float Play::left_edge() const {
  const float width = game_.safe_area().size().x / scene_.camera().zoom();
  return std::max(0.0F, std::min(least_reach - width, run_.sprinter().feet().x - room_behind));
}

void Play::Rerun::follow(Run& run) {
  for (; next < record.ticks.size() && record.ticks[next] <= run.sprinter().ticks(); ++next)
    run.apply({.type = next % 2 == 0 ? press : release});
}

void Play::tick() {
  if (!pause_.tick() || session_.waits_for_press) return;
  if (run_.outcome().status != Outcome::playing) return linger();
  if (session_.autoplay && session_.proof) {
    proof_.follow(run_);
  } else if (session_.autoplay) {
    if (const auto kind = bot_.move_at(*course_, run_.sprinter().ticks()))
      run_.apply({.type = *kind});
  }
  const float left_before = left_edge();
  run_.tick();
  scene_.camera().set_position(scene_.camera().position() + Vec2{left_edge() - left_before, 0});
  record_.distance = run_.distance();
  tick_ghost();
  for (const tumble::Event& event : run_.events()) react(event);
  rabbit_.node().set_position(run_.sprinter().feet());
  rabbit_.show(run_.sprinter().mover);
  bubble_.set_visible(run_.power(Pickup::shield) > 0);
  scenery_.show(run_.sprinter());
  track_.show();
  hud_.show(run_);
  report();
}

void Play::tick_ghost() {
  const Node& ghost = ghost_.node();
  if (!ghost.visible()) return;
  // A run that was abandoned at a pause has no crash at its end, so the ghost fades out there.
  if (ghost_run_.distance() >= best_.record.distance) ghost.set_opacity(ghost.opacity() - 0.04F);
  ghost.set_visible(ghost.opacity() > 0);
  best_.follow(ghost_run_);
  ghost_run_.tick();
  ghost.set_position(ghost_run_.sprinter().feet() - Vec2{ghost_lag, 0});
  ghost_.show(ghost_run_.sprinter().mover);
}

void Play::react(const tumble::Event& event) {
  tumble::Audio& audio = game_.audio();
  switch (static_cast<EventType>(event.type)) {
    case EventType::jumped:
    case EventType::landed: return dust_.burst(4, event.at, look::pencil);
    case EventType::bumped:
      dust_.burst(6, event.at, look::orange);
      audio.play("runner/bump.ogg");
      return;
    case EventType::smashed:
    case EventType::rescued:
      dust_.burst(16, event.at, look::blue);
      dust_.burst(16, event.at, look::orange);
      audio.play(event.type == static_cast<int>(EventType::smashed) ? "runner/smash.ogg"
                                                                    : "runner/spring.ogg");
      return;
    case EventType::lost:
      rabbit_.node().run(act::together(
          {act::move_by({-30, -900}, 0.9F, Ease::sine_in), act::rotate_by(300, 0.9F)}));
      audio.play("runner/lost.ogg");
      return;
    case EventType::finished: rabbit_.node().run(act::move_by({1500, 0}, 3)); return;
    case EventType::took: break;
  }
  const auto prize = static_cast<Pickup>(event.value);
  const int now = run_.sprinter().ticks();
  coins_in_a_row_ =
      now - std::exchange(last_coin_tick_, now) < 20 ? std::min(coins_in_a_row_ + 1, 10) : 0;
  audio.play(prize == Pickup::coin ? "runner/coin.ogg" : "runner/power.ogg",
             {.pitch = 1 + 0.04F * static_cast<float>(coins_in_a_row_)});
  // The prize flies to the runner, which makes a magnet's pull visible.
  const Node taken = scene_.sprite({.image = std::string{image_of(prize)},
                                    .at = event.at - rabbit_.node().position(),
                                    .parent = rabbit_.node()});
  taken.set_scale(1 / art_scale);
  taken.run(act::sequence({act::move_to({0, 40}, 0.12F),
                           act::together({act::move_by({0, 40}, 0.15F), act::fade_to(0, 0.15F)}),
                           act::remove()}));
}

void Play::linger() {
  if (++ticks_over_ == 1) {
    session_.record(record_);
    hud_.hide_all_but_the_score();
    ghost_.node().run(act::fade_to(0, 0.3F));
  }
  if (ticks_over_ == ticks_to_result) {
    rabbit_.node().remove();
    show_result(game_, scene_, session_, run_, record_, best_.record.distance);
  }
}

void Play::report() const {
  tumble::Value& probes = game_.probes();
  if (session_.is_opening) {
    probes["score"] = run_.distance();
    probes["outcome"] = run_.outcome().status_name();
  }
  probes["phase"] = run_.outcome().status_name();
  probes["course"] = course_->def().seed;
  probes["distance"] = run_.distance();
  probes["coins"] = run_.coins();
  probes["bumps"] = run_.bumps();
  probes["moves"] = record_.ticks.size();
  probes["x"] = run_.sprinter().feet().x;
  probes["y"] = run_.sprinter().feet().y;
}

}  // namespace runner
