#include "rope/view/ghost_view.hpp"

namespace rope {
namespace {

/// A hand appears `lead` ticks before its move. It stays for `linger` ticks afterwards, or for
/// `sliding` ticks on a rail.
constexpr int lead = 40;
constexpr int linger = 16;
constexpr int sliding = 50;
constexpr float swipe_reach = 95;

}  // namespace

GhostView::GhostView(const tumble::kit::ViewDef& def)
    : scene_(def.scene),

      parent_(def.parent),
      faint_(def.scene.group({.parent = def.parent})),
      rope_nodes_(def.scene, faint_, def.level) {
  faint_.set_opacity(0.3F);
}

void GhostView::show(std::span<const PiecePose> poses) {
  poses_.assign(poses.begin(), poses.end());
  rope_nodes_.show(poses);
}

GhostView::Hand& GhostView::hand_for(const tumble::Move& move) {
  const auto [found, is_new] = hands_.try_emplace(&move);
  Hand& hand = found->second;
  if (!is_new) return hand;
  hand.node = scene_.group({.z = touch_layer, .parent = parent_});
  hand.ring = scene_.circle({.radius = 26, .color = look::yellow.faded(0.7F), .parent = hand.node});
  const Node glove = add_inked(scene_, hand.node, "hand", look::white);
  glove.set_rotation(20);
  glove.set_position(rotated(Vec2{10, -35}, 20));  // This puts the fingertip at the node's origin.
  return hand;
}

void GhostView::mime(const tumble::Move& move, int ticks) {
  const int after = move.type == slide ? sliding : linger;
  const bool is_playable =
      !check_move(rules(), move) && (move.type == pop || move.values[0] < std::ssize(poses_));
  if (ticks > lead || ticks < -after || !is_playable) return;
  Hand& hand = hand_for(move);
  const PiecePose* pose =
      move.type == pop ? nullptr : &poses_[static_cast<std::size_t>(move.values[0])];
  Vec2 at = pose ? pose->at : rope_nodes_.candy_at();
  // The hand hovers until its move is due, and then presses down.
  bool down = ticks <= 0 && (move.type == slide || ticks > -8);
  if (move.type == cut) {
    if (pose->lines.size() == 1) {
      const std::vector<Vec2>& line = pose->lines[0];
      const std::size_t link = std::min(
          line.size() - 2, (line.size() - 1) * static_cast<std::size_t>(move.values[1]) / 100);
      const Vec2 across = perpendicular(normalized(line.back() - line.front()));
      hand.at = line[link];
      hand.across = dot(across, hand.across) < 0 ? -across : across;
    } else if (ticks > 0) {
      hand.at = pose->at;
    }
    at = hand.at +
         hand.across * std::clamp(static_cast<float>(-ticks) * 10, -swipe_reach, swipe_reach);
    down = std::abs(ticks) < 12;
  } else if (move.type == pop && ticks < 0) {
    at = hand.node.position();
  }
  ticks == lead ? hand.node.teleport(at) : hand.node.set_position(at);
  hand.node.set_scale(tumble::lerp(hand.node.scale().x, down ? 0.95F : 1.2F, 0.4F));
  hand.node.set_opacity(static_cast<float>(std::min(lead - ticks, ticks + after)) / 8);
  hand.ring.set_visible(down);
}

}  // namespace rope
