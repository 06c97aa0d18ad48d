#include "rope/view/rope_nodes.hpp"

#include "look/effects.hpp"
#include "rope/view/scenery.hpp"

namespace rope {
namespace {

/// Candy that moves further than this in a tick has gone through a portal, so it is not
/// interpolated.
constexpr float longest_step = 100;

}  // namespace

RopeNodes::RopeNodes(Scene& scene, const Node& parent, const tumble::Level& level) {
  for (std::size_t i = 0; i < level.pieces.size(); ++i) {
    const Piece& piece = level.pieces[i];
    if (kind_of(piece) == Kind::candy) candy_piece_ = i;
    const bool is_weight = kind_of(piece) == Kind::weight;
    if (!holds_rope(kind_of(piece)) && !is_weight) continue;
    const tumble::CurveDef twine{.width = 7,
                                 .color = is_weight ? look::pencil : look::orange,
                                 .outline = {look::ink, 2},
                                 .image = image_of("twine"),
                                 .z = rope_layer,
                                 .parent = parent};
    PinNodes& nodes = pins_[static_cast<int>(i)];
    // A weight's pose is that of its ball, and its pin stays put.
    nodes.pin = is_weight ? add_weight(scene, parent, start_of_weight(piece))
                          : add_pin(scene, parent, kind_of(piece), center_of(piece));
    nodes.pin.set_rotation(static_cast<float>(piece.turn));
    for (tumble::Curve& line : nodes.lines) line = scene.curve(twine);
  }
  candy_ = scene.group({.z = candy_layer, .parent = parent});
  sweet_ = add_inked(scene, candy_, "candy", look::red);
  scene.sprite({.image = image_of("candy_swirl"), .tint = look::white, .parent = sweet_});
  bubble_ = scene.sprite({.image = image_of("bubble"), .tint = look::blue, .parent = candy_});
  bubble_.run(act::repeat(act::sequence({act::scale_to({1.06F, 0.96F}, 0.3F, Ease::sine_in_out),
                                         act::scale_to({0.96F, 1.06F}, 0.3F, Ease::sine_in_out)})));
}

void RopeNodes::show(std::span<const PiecePose> poses) {
  for (const auto& [piece, nodes] : pins_) {
    const PiecePose& pose = poses[static_cast<std::size_t>(piece)];
    nodes.pin.set_position(pose.at);
    for (std::size_t i = 0; i < nodes.lines.size(); ++i) {
      nodes.lines[i].set_points(i < pose.lines.size() ? pose.lines[i] : std::span<const Vec2>{});
      nodes.lines[i].set_opacity(pose.amount);
    }
  }
  const PiecePose& candy = poses[candy_piece_];
  const Vec2 step = candy.at - candy_.position();
  length(step) > longest_step ? candy_.teleport(candy.at) : candy_.set_position(candy.at);
  candy_.set_visible(candy.state != gone);
  bubble_.set_visible(candy.state == in_bubble);
  // Ropes are tied to the candy's centre and never turn it, so tilt it in the direction of travel.
  sweet_.set_rotation(candy.rotation - 18 + std::clamp(step.x, -12.0F, 12.0F) * 2);
}

void RopeNodes::jolt() const { look::squash(sweet_, {1.2F, 0.8F}, 0.4F); }

}  // namespace rope
