#pragma once

#include "kit/workshop/state.hpp"

// The pages, headers, thumbnails and badges that the workshop's screens share.
namespace tumble::kit {

inline constexpr float header_height = 112;

/// Adds a picture of a whole level, as large as fits in `size`.
Node add_thumbnail(const ThemedUi& ui, const Node& parent, Vec2 at, Vec2 size,
                   const WorkshopGame& workshop_game, const Level& level);
/// Returns the part of a level to show in a picture with the aspect of `size`. It holds every piece
/// that is not painted, and is centred as near to the hero as that allows.
Rect framing_of(const WorkshopGame& workshop_game, const Level& level, Vec2 size);
/// Adds a badge, `width` wide and 150 high, that says whether a level is verified.
Node add_badge(const ThemedUi& ui, const Node& parent, Vec2 at, float width,
               const WorkshopGame& workshop_game, const Level& level,
               const std::optional<int>& stars, const std::string& reason);
/// Adds a title at the top of a page, and a back button if `on_back` is given.
void add_header(const ThemedUi& ui, const Node& page, Vec2 half, const std::string& title,
                const std::function<void()>& on_back);

/// Adds a page that fills the safe area. `fill` is given half its size. It builds the page, and
/// builds it again after each resize.
void add_page(const ThemedUi& ui, std::function<void(const Node& page, Vec2 half)> fill);

}  // namespace tumble::kit
