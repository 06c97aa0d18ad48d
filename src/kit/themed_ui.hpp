#pragma once

#include <tumble/app/game.hpp>
#include <tumble/levels/rules.hpp>

#include "kit/icons.hpp"

namespace tumble::kit {

/// What the kit's screens are laid out across.
inline constexpr float page_width = 750;
inline constexpr Transition onward_fade{Transition::fade, 0.25F};

/// Makes what the kit's screens are built of, in the theme's looks.
struct ThemedUi {
  using KeyRow = std::array<const char*, 2>;

  /// The definition must have a size.
  Button button(ButtonDef def) const;
  Button button(Icon icon, ButtonDef def) const;
  Node icon(Icon icon, const Node& parent, Vec2 at) const;
  Node card(const Node& parent, Vec2 at, Vec2 size) const;
  /// One line, which shrinks to fit the width.
  Label text(const Node& parent, Vec2 at, const std::string& words, float size, float width,
             Align align = Align::center) const;
  /// The same for a player's words, which are never translated.
  Label quote(const Node& parent, Vec2 at, const std::string& words, float size, float width,
              Align align = Align::center) const;
  /// An empty star. The node that is returned is its filling, at a scale of 1 or 0.
  Node star(const Node& parent, Vec2 at, float radius, bool filled) const;
  /// Three in a row.
  Node stars(const Node& parent, Vec2 at, float radius, int filled) const;
  /// What each key does, on a card 380 wide whose top is at `top`.
  Node key_card(const Node& parent, Vec2 top, std::span<const KeyRow> rows) const;
  /// Never null.
  Marker backdrop(Vec2 cell) const;
  /// A pale sheet under a level's cells.
  Node field(const Node& parent, Rect area) const;
  Dialog dialog(DialogDef def) const;
  /// Words on a strip this far above the foot of the screen, with a button if it has an action.
  Node notice(const std::string& words, float height, const ButtonDef& action) const;
  /// The same for a few seconds, in place of the last.
  void toast(const std::string& words, float height) const;
  /// Moves the camera to show all of `world` in this part of the screen.
  void frame(Rect world, Rect screen) const;
  void play(const std::string& sound, float pitch = 1) const;

  Game& game;
  const Theme& theme;
  Scene& scene;
};

inline Rect field_of(const Grid& grid, const Level& level) {
  return {{}, Vec2{grid.columns, level.rows} * grid.cell};
}

/// Anyone's text as one line, without the characters that control a terminal or a layout.
std::string one_line(std::string_view text);

}  // namespace tumble::kit
