#include "breakout/view/controls.hpp"

namespace breakout {
namespace {

using tumble::Key;
using tumble::Pointer;

/// A held key moves the paddle slowly enough to aim at first, and then accelerates to cross the
/// field. The units are px/s and px/s².
constexpr float first_key_speed = 420;
constexpr float top_key_speed = 1150;
constexpr float key_acceleration = 4500;
/// The move log reserves room for five minutes of moving the paddle in every tick.
constexpr std::size_t usual_moves = 18'000;

}  // namespace

Controls::Controls(tumble::Game& game, tumble::Scene& scene, Match& match, MoveLog& moves,
                   std::optional<std::uint64_t> bot_seed)
    : game_(game), camera_(scene.camera()), match_(match), moves_(moves) {
  moves.reserve(moves.size() + usual_moves);
  if (bot_seed) {
    bot_.emplace(*bot_seed);
    return;
  }
  scene.on_pointer([this](const Pointer& pointer) { point(pointer); });
  scene.on_key([this](Key key, bool down) {
    const bool launches = key == Key::space || key == Key::enter || key == Key::up ||
                          key == Key::w || key == Key::pad_a;
    if (down && launches) launch();
  });
}

void Controls::point(const Pointer& pointer) {
  if (pointer.phase == Pointer::down && !finger_) finger_ = pointer.id;
  // Use screen coordinates, so that a shaking camera does not shake the paddle.
  if (finger_.value_or(pointer.id) == pointer.id)
    move_paddle(field.center().x +
                (pointer.screen.x - game_.safe_area().center().x) / camera_.zoom());
  // Launch on release, so that a finger can place the serve first.
  if (pointer.phase == Pointer::up) launch();
  const bool ended = pointer.phase == Pointer::up || pointer.phase == Pointer::cancel;
  if (ended && finger_ == pointer.id) finger_.reset();
}

void Controls::move_paddle(float x) {
  const auto whole = static_cast<int>(std::lround(std::clamp(x, 0.0F, design_size.x)));
  if (moves_.empty() || moves_.back().paddle_x != whole) moves_.push_back({match_.ticks(), whole});
  paddle_moves_.move_paddle(match_, x);
}

void Controls::launch() {
  if (match_.can_launch()) moves_.push_back({match_.ticks(), LoggedMove::launch});
  paddle_moves_.launch(match_);
}

void Controls::update() {
  if (bot_) {
    const Bot::Wish wish = bot_->wish(match_);
    move_paddle(wish.paddle_x);
    if (wish.launch) launch();
    return;
  }
  const bool left = game_.held(Key::left) || game_.held(Key::a) || game_.held(Key::pad_left);
  const bool right = game_.held(Key::right) || game_.held(Key::d) || game_.held(Key::pad_right);
  const float way = left == right ? 0.0F : left ? -1.0F : 1.0F;
  key_speed_ = way * std::clamp(way * key_speed_ + key_acceleration * tumble::tick_seconds,
                                first_key_speed, top_key_speed);
  const float speed = key_speed_ + game_.axis(tumble::Axis::left_x) * top_key_speed;
  if (speed != 0) move_paddle(match_.paddle().x + speed * tumble::tick_seconds);
}

}  // namespace breakout
