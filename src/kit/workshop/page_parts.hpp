#pragma once

#include "kit/workshop/state.hpp"

// The pages, headers, thumbnails and badges that the workshop's screens share.
namespace tumble::kit {

inline constexpr float header_height = 112;

/// Adds a picture of a whole level, as large as fits in `size`.
Node add_thumbnail(const ThemedUi& ui, const Node& parent, Vec2 at, Vec2 size,
                   const WorkshopGame& workshop_game, const Level& level);
/// Returns the part of a level to show in a picture with the aspect of `size`. That is the area
/// round the hero, or else all of the pieces, or with no pieces the middle of the field.
Rect framing_of(const WorkshopGame& workshop_game, const Level& level, Vec2 size);
/// Adds a badge, `width` wide and 150 high, that says whether a level is verified.
Node add_badge(const ThemedUi& ui, const Node& parent, Vec2 at, float width,
               const WorkshopGame& workshop_game, const Level& level,
               const std::optional<int>& stars, const std::string& reason);
/// Adds a page's title, and a back button if `on_back` is given.
void add_header(const ThemedUi& ui, const Node& page, float y, const std::string& title,
                const std::function<void()>& on_back);

/// Adds a page centred in the safe area, and scaled so that 750 by 1334 of it stays in view.
Node add_fixed_page(const ThemedUi& ui);
/// Adds a page that is 750 wide and as high as the safe area. `fill` builds it, and builds it again
/// after each resize.
void add_tall_page(const ThemedUi& ui, std::function<void(const Node& page, float height)> fill);

}  // namespace tumble::kit
