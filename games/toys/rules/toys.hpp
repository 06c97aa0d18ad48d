#pragma once

#include <tumble/levels/rules.hpp>
#include <tumble/physics/world.hpp>

/// The pieces that Sweet Drop and Hold the Line share: seesaws, crates and panes of glass. Lengths
/// are in design pixels. A change to any number here can break stored proofs.
namespace toys {

using tumble::Piece;
using tumble::Rect;
using tumble::Vec2;

inline constexpr float plank_thickness = 22;
inline constexpr float lip_height = 34;
/// A seesaw tips this many degrees each way, or as far as it starts.
inline constexpr float least_swing = 25;
/// Glass breaks when it is hit with this momentum, in kg·px/s. What hit it keeps this share of its
/// speed.
inline constexpr float glass_strength = 2000;
inline constexpr float speed_through_glass = 0.7F;

/// Appends the piece types `seesaw`, `crate` and `glass`.
void add_piece_types(std::vector<tumble::PieceType>& types);

/// The box that a toy's body starts as.
struct Slab {
  Vec2 at;
  Vec2 size;
  float rotation = 0;
};
Slab slab_of(const Piece& toy, Rect area);
/// Returns the place of the lip that holds things on a seesaw, relative to its middle, if it has
/// one.
std::optional<Rect> lip_of(const Piece& toy, Rect area);

/// Adds a toy's body. A crate has this density, and a plank or a seesaw has three times that.
tumble::physics::Body add_body(tumble::physics::World& world, const Piece& toy, Rect area,
                               float density, tumble::physics::Filter filter = {});
/// Removes a pane and lets `other` fly on, if this contact is hard enough. Returns whether it was.
bool break_glass(const tumble::physics::Body& pane, const tumble::physics::Body& other,
                 const tumble::physics::Contact& contact);

}  // namespace toys
