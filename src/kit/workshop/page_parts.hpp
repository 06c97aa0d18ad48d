#pragma once

#include "kit/workshop/state.hpp"

// What the workshop's screens share.
namespace tumble::kit {

inline constexpr float header_height = 112;

/// All of a level, as large as fits in `size`.
Node add_thumbnail(const ThemedUi& ui, const Node& parent, Vec2 at, Vec2 size,
                   const WorkshopGame& workshop_game, const Level& level);
/// The part of a level that its picture shows, in the shape of `size`: what is round its hero, or
/// if it has none, all of its pieces. With no pieces either, it is filled by the field's middle.
Rect framing_of(const WorkshopGame& workshop_game, const Level& level, Vec2 size);
/// A level's verdict on a plate of this width and 150 high.
Node add_badge(const ThemedUi& ui, const Node& parent, Vec2 at, float width,
               const WorkshopGame& workshop_game, const Level& level,
               const std::optional<int>& stars, const std::string& reason);
/// A title, after a way back if `on_back` is given.
void add_header(const ThemedUi& ui, const Node& page, float y, const std::string& title,
                const std::function<void()>& on_back);

/// A node in the middle of the screen, scaled to keep 750 by 1334 round it in view.
Node add_fixed_page(const ThemedUi& ui);
/// Builds a page that is 750 wide and as high as the screen, and again whenever that changes.
void add_tall_page(const ThemedUi& ui, std::function<void(const Node& page, float height)> fill);

}  // namespace tumble::kit
