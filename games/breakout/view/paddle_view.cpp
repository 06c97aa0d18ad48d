#include "breakout/view/paddle_view.hpp"

#include "look/effects.hpp"
#include "look/paper.hpp"

namespace breakout {
namespace {

constexpr float middle_y = paddle_top - paddle_height / 2;
constexpr std::array<float, 2> sides{-1, 1};
constexpr int ticks_between_blinks = 200;

}  // namespace

PaddleView::PaddleView(Scene& scene)
    : node_(scene.group({.at = {field.center().x, middle_y}, .z = item_layer})) {
  const auto add_bar = [&](Vec2 at, Color color, float outline) {
    return scene.rect({.at = at,
                       .corner_radius = 15,
                       .color = color,
                       .outline = {look::ink, outline},
                       .parent = node_});
  };
  shadow_ = add_bar({4, -7}, look::ink.faded(0.16F), 0);
  for (Node& cannon : cannons_) {
    cannon = scene.rect({.size = {13, 24},
                         .corner_radius = 3,
                         .color = look::red,
                         .outline = {look::ink, 3},
                         .parent = node_});
  }
  body_ = add_bar({}, look::orange, 4);
  glue_ = add_bar({0, paddle_height / 2 - 3}, look::purple, 3);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    eyes_[i] = scene.circle({.at = {24 * sides[i], 1},
                             .radius = 10,
                             .color = look::white,
                             .outline = {look::ink, 2.5F},
                             .parent = node_});
    pupils_[i] = scene.circle({.radius = 4.8F, .color = look::ink, .parent = eyes_[i]});
  }
  mouth_ = add_art(scene, node_, "smile", look::ink, {0, -4});
  gasp_ = scene.circle({.at = {0, -5}, .radius = 6, .color = look::ink, .parent = node_});
  floor_ =
      scene.line({.points = look::by_hand(
                      {{field.min.x + 4, floor_top - 5}, {field.max.x - 4, floor_top - 5}}, false),
                  .width = 10,
                  .color = look::purple,
                  .z = brick_layer});
}

void PaddleView::update(const Match& match) {
  const Paddle& paddle = match.paddle();
  node_.set_position({paddle.x, middle_y});
  shadow_.set_size({paddle.width, paddle_height});
  body_.set_size({paddle.width, paddle_height});
  glue_.set_size({paddle.width - 14, 10});
  glue_.set_visible(match.has(Bonus::sticky));
  for (std::size_t i = 0; i < sides.size(); ++i) {
    cannons_[i].set_position({sides[i] * (paddle.width / 2 - cannon_inset), paddle_height / 2});
    cannons_[i].set_visible(match.has(Bonus::laser));
  }
  // The floor flickers as its time runs out.
  const bool failing = match.share_left(Bonus::floor) < 0.15F && match.ticks() % 20 < 8;
  floor_.set_visible(match.has(Bonus::floor));
  floor_.set_opacity(failing ? 0.35F : 1);
  update_face(match);
}

void PaddleView::update_face(const Match& match) {
  const auto balls = match.balls();
  const auto lowest = std::min_element(
      balls.begin(), balls.end(), [](const Ball& a, const Ball& b) { return a.at.y < b.at.y; });
  const bool watching = lowest != balls.end();
  sad_ticks_ = std::max(0, sad_ticks_ - 1);
  const bool sad = sad_ticks_ > 0 || match.phase() == Phase::over;
  const bool alarmed = watching && !lowest->held_at && lowest->heading.y < 0 &&
                       lowest->at.y < paddle_top + 220 &&
                       std::abs(lowest->at.x - match.paddle().x) > match.paddle().reach();
  set_art(mouth_, sad ? "frown" : "smile");
  mouth_.set_visible(!alarmed);
  mouth_.set_scale(match.phase() == Phase::cleared ? 1.35F : 1);
  gasp_.set_visible(alarmed);
  const bool blinking = !alarmed && match.ticks() % ticks_between_blinks > ticks_between_blinks - 7;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const Vec2 gaze = sad        ? Vec2{0, -1}
                      : watching ? normalized(lowest->at - eyes_[i].to_world({}))
                                 : Vec2{};
    pupils_[i].set_position(gaze * 4.2F);
    eyes_[i].set_scale(alarmed ? Vec2{1.2F, 1.2F} : Vec2{1, blinking ? 0.3F : 1});
  }
}

void PaddleView::show(const tumble::Event& event) {
  const EventType type = type_of(event);
  if (type == EventType::life_lost) sad_ticks_ = ticks_in(1.2F);
  if (type != EventType::returned && type != EventType::launched && type != EventType::caught)
    return;
  look::squash(node_, type == EventType::caught ? Vec2{1.06F, 1.25F} : Vec2{1.1F, 0.7F}, 0.45F);
}

}  // namespace breakout
