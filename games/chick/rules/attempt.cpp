#include "chick/rules/attempt.hpp"

#include <tumble/core/math.hpp>

#include "toys/rules/toys.hpp"

namespace chick {
namespace {

using tumble::Outcome;
using tumble::Refusal;
using tumble::ticks_per_second;

constexpr int attack_ticks = attack_seconds * ticks_per_second;
constexpr int ticks_between_surveys = 40;
/// A collision that is slower than this, in px/s, makes no sound.
constexpr float least_thud = 120;
/// A body that is this far outside the level's area is disabled.
constexpr float far_off = 12 * cell;
/// Buoyancy acts on the line in segments of at most `floating_stretch`. A segment gets its full
/// lift once it is `floating_depth` under water.
constexpr float floating_stretch = 30;
constexpr float floating_depth = 24;

}  // namespace

ChickAttempt::ChickAttempt(const Level& level)
    : level_(level),
      level_bodies_(level),
      context_{level_bodies_,
               Routes{level_bodies_},
               tumble::Random{static_cast<std::uint64_t>(level.seed)},
               {},
               events_} {
  for (const Piece& piece : level.pieces) kinds_.push_back(kind_of(piece));
  listen();
}

ChickAttempt::ChickAttempt(const ChickAttempt& other)
    : level_(other.level_),
      kinds_(other.kinds_),
      level_bodies_(other.level_bodies_),
      events_(other.events_),
      context_{level_bodies_, other.context_.routes, other.context_.chance, {}, events_},
      line_(other.line_),
      ink_used_(other.ink_used_),
      ticks_(other.ticks_),
      ticks_survived_(other.ticks_survived_),
      outcome_(other.outcome_),
      victim_(other.victim_) {
  line_.body = level_bodies_.world.counterpart(line_.body);
  for (const Enemy& enemy : other.enemies_) enemies_.emplace_back(context_, enemy);
  listen();
}

void ChickAttempt::listen() {
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (const physics::Body pane = level_bodies_.bodies[i];
        kinds_[i] == Kind::glass && pane.alive()) {
      pane.on_touch("",
                    [this, i, pane](const physics::Body& other, const physics::Contact& contact) {
                      if (toys::break_glass(pane, other, contact))
                        report(EventType::cracked, static_cast<int>(i), contact.point);
                    });
    }
    if (kinds_[i] != Kind::chick) continue;
    context_.chicks.push_back(level_bodies_.bodies[i]);
    level_bodies_.bodies[i].on_touch(harmful, [this, i] { lose(EventType::hurt, i); });
  }
  level_bodies_.world.on_touch(
      [this](const physics::Body& a, const physics::Body& b, const physics::Contact& contact) {
        const auto counts = [](const physics::Body& body) {
          return !body.alive() || body.mass() == 0 || body.mass() > 0.5F;
        };
        if (contact.speed > least_thud && counts(a) && counts(b))
          report(EventType::thudded, -1, contact.point, static_cast<int>(contact.speed));
      });
}

std::optional<Refusal> ChickAttempt::apply(const tumble::Move& move) {
  if (auto refusal = check_move(rules(), move)) return refusal;
  if (!is_waiting()) return Refusal{"there is only one line"};
  const std::vector<Vec2> points = points_of(move);
  if (!std::all_of(points.begin(), points.end(),
                   [this](Vec2 at) { return level_bodies_.area.contains(at); }))
    return Refusal{"the line is off the paper"};
  if (line_length(points) > level_bodies_.ink)
    return Refusal{"the line takes more ink than there is"};
  if (!level_bodies_.is_clear(points, line_width))
    return Refusal{"the line crosses a piece, or a place where nothing may be drawn"};
  physics::BodyDef body = physics::drawn;
  body.filter.category = line_bit;
  physics::Stroke made = level_bodies_.world.stroke({points, line_width, body});
  if (!made) return Refusal{made.refusal};
  line_ = std::move(made);
  ink_used_ = line_length(points);
  outcome_.stars = stars_for(ink_used_, level_);
  release_enemies();
  return std::nullopt;
}

void ChickAttempt::release_enemies() {
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (kinds_[i] != Kind::hole) continue;
    const Piece& hole = level_.pieces[i];
    for (int n = 0; n < enemies_of(hole); ++n) {
      const float seconds = first_enemy_seconds + static_cast<float>(n) * seconds_between_enemies;
      enemies_.emplace_back(context_, static_cast<int>(i), area_of(hole).center(),
                            delay_of(hole) + static_cast<int>(seconds * ticks_per_second));
    }
  }
}

void ChickAttempt::tick() {
  events_.clear();
  if (is_waiting()) return;
  if (ticks_ == 0) report(EventType::drawn);
  for (Enemy& enemy : enemies_) enemy.tick();
  if (outcome_.status != Outcome::won) drop_boulders();
  float_line();
  level_bodies_.world.step();
  ++ticks_;
  const auto retire = [this](const physics::Body& body) {
    if (body.alive() && !level_bodies_.area.grown(far_off).contains(body.position()))
      body.set_enabled(false);
  };
  retire(line_.body);
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (kinds_[i] == Kind::boulder || kinds_[i] == Kind::chick || kinds_[i] == Kind::crate)
      retire(level_bodies_.bodies[i]);
  }
  watch_chicks();
  if (outcome_.status != Outcome::playing) return;
  ticks_survived_ = ticks_;
  if (ticks_ == attack_ticks) return win();
  if (ticks_ % ticks_per_second == 0)
    report(EventType::counted, -1, level_bodies_.area.center(),
           attack_seconds - ticks_ / ticks_per_second);
}

void ChickAttempt::drop_boulders() {
  if (!enemies_.empty() && ticks_ % ticks_between_surveys == 0 &&
      std::ranges::any_of(kinds_, [](Kind kind) { return kind == Kind::boulder || is_toy(kind); }))
    context_.routes.survey(level_bodies_);
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (kinds_[i] == Kind::boulder && ticks_ == delay_of(level_.pieces[i]))
      level_bodies_.loosen(i, level_.pieces[i]);
  }
}

void ChickAttempt::float_line() const {
  if (level_bodies_.waters.empty()) return;
  const physics::Body& body = line_.body;
  const Vec2 origin = body.position();
  const Vec2 axis = tumble::direction(body.rotation());
  const float turn = body.spin() * static_cast<float>(tumble::math::pi / 180);
  const float length = line_length(line_.points);
  const auto placed = [&](Vec2 point) {
    return origin + axis * point.x + perpendicular(axis) * point.y;
  };
  Vec2 center;
  for (std::size_t i = 1; i < line_.points.size(); ++i) {
    const Vec2 from = line_.points[i - 1];
    center += placed((from + line_.points[i]) / 2) * (distance(from, line_.points[i]) / length);
  }
  for (std::size_t i = 1; i < line_.points.size(); ++i) {
    const Vec2 from = placed(line_.points[i - 1]);
    const Vec2 to = placed(line_.points[i]);
    const float stretches = std::ceil(distance(from, to) / floating_stretch);
    for (int n = 0; n < static_cast<int>(stretches); ++n) {
      const Vec2 at = lerp(from, to, (static_cast<float>(n) + 0.5F) / stretches);
      const auto surface = level_bodies_.water_level(at, 0);
      if (!surface) continue;
      const float mass = body.mass() * distance(from, to) / stretches / length;
      const Vec2 lift{0, gravity * buoyancy * std::min(1.0F, (*surface - at.y) / floating_depth)};
      const Vec2 velocity = body.velocity() + perpendicular(at - center) * turn;
      body.apply_force((lift - velocity * water_drag) * mass, at);
    }
  }
}

void ChickAttempt::watch_chicks() {
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (kinds_[i] != Kind::chick) continue;
    const physics::Body& chick = level_bodies_.bodies[i];
    const auto surface = level_bodies_.water_level(chick.position(), drowning_height);
    if (surface) lose(EventType::splashed, i);
    if (surface) chick.set_velocity(lerp(chick.velocity(), Vec2{0, 30}, 0.3F));
    if (!level_bodies_.area.grown(chick_radius).contains(chick.position()))
      lose(EventType::fell, i);
  }
}

void ChickAttempt::lose(EventType how, std::size_t chick) {
  if (outcome_.status != Outcome::playing) return;
  outcome_ = {Outcome::lost};
  victim_ = chick;
  report(how, static_cast<int>(chick), level_bodies_.bodies[chick].position());
}

void ChickAttempt::win() {
  outcome_.status = Outcome::won;
  for (Enemy& enemy : enemies_) enemy.vanish();
  for (const physics::Body& chick : context_.chicks) report(EventType::saved, -1, chick.position());
  // Freeze everything that can fall, so that no chick is hit while the win is being shown.
  for (const physics::Body& body : level_bodies_.bodies) {
    if (body.alive() && body.mass() > 0) body.set_enabled(false);
  }
  line_.body.set_enabled(false);
}

void ChickAttempt::report(EventType what, int piece, Vec2 at, int value) {
  events_.push_back({static_cast<int>(what), piece, at, value});
}

Mood ChickAttempt::mood_of(std::size_t chick) const {
  if (outcome_.status == Outcome::won) return Mood::cheering;
  if (victim_ == chick) return Mood::hurt;
  const physics::Body& body = level_bodies_.bodies[chick];
  const auto is_near = [&body](const Enemy& enemy) {
    return enemy.is_out() && distance(enemy.position(), body.position()) < fright_distance;
  };
  return length(body.velocity()) > fright_speed ||
                 std::any_of(enemies_.begin(), enemies_.end(), is_near)
             ? Mood::frightened
             : Mood::calm;
}

void ChickAttempt::pose(std::vector<tumble::PiecePose>& poses) const {
  poses.resize(kinds_.size() + 1);
  auto lines = std::move(poses.back().lines);
  std::fill(poses.begin(), poses.end(), tumble::PiecePose{});
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    if (const physics::Body& body = level_bodies_.bodies[i]; body.alive())
      poses[i] = {body.position(), body.rotation()};
    if (kinds_[i] == Kind::chick) poses[i].state = static_cast<int>(mood_of(i));
    if (kinds_[i] == Kind::glass && !level_bodies_.bodies[i].alive()) poses[i].state = broken;
    if (kinds_[i] == Kind::boulder)
      poses[i].amount = static_cast<float>(delay_of(level_.pieces[i]) - ticks_) / ticks_per_second;
  }
  if (!is_waiting()) {
    lines.resize(1);
    lines[0] = line_.points;
    poses.back() = {line_.body.position(), line_.body.rotation(), 0, 0, std::move(lines)};
  }
  poses.back().amount = static_cast<float>(attack_ticks - ticks_survived_) / ticks_per_second;
  for (const Enemy& enemy : enemies_) poses.push_back(enemy.pose());
}

float ChickAttempt::promise() const {
  constexpr float for_surviving = 0.8F;
  const float thrift =
      ink_used_ > 0 ? std::min(1.0F, star_shares.back() * level_bodies_.ink / ink_used_) : 0;
  return outcome_.status == Outcome::won
             ? 1 - (1 - for_surviving) * (1 - thrift)
             : for_surviving * static_cast<float>(ticks_survived_) / attack_ticks;
}

}  // namespace chick
