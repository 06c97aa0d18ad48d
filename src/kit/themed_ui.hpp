#pragma once

#include <tumble/app/game.hpp>
#include <tumble/levels/rules.hpp>

#include "kit/icons.hpp"

namespace tumble::kit {

/// The width for which the kit's screens are laid out, in design pixels.
inline constexpr float page_width = 750;
inline constexpr Transition onward_fade{Transition::fade, 0.25F};

/// Makes the buttons, cards, text and other parts of the kit's screens, in the theme's style.
struct ThemedUi {
  using KeyRow = std::array<const char*, 2>;

  /// Centres a node in the safe area, and shrinks it if a page does not fit there. Returns half the
  /// safe area's size, in the node's units.
  Vec2 fit_page(const Node& page) const;
  /// Makes a button in the theme's style. The definition must have a size.
  Button button(ButtonDef def) const;
  Button button(Icon icon, ButtonDef def) const;
  Node icon(Icon icon, const Node& parent, Vec2 at) const;
  Node card(const Node& parent, Vec2 at, Vec2 size) const;
  /// Makes one line of text, which shrinks to fit `width`.
  Label text(const Node& parent, Vec2 at, const std::string& words, float size, float width,
             Align align = Align::center) const;
  /// Like `text`, but never translated, for words that a player wrote.
  Label quote(const Node& parent, Vec2 at, const std::string& words, float size, float width,
              Align align = Align::center) const;
  /// Makes the outline of a star, and returns its filling, whose scale is 1 if `filled` or else 0.
  Node star(const Node& parent, Vec2 at, float radius, bool filled) const;
  /// Makes a row of three stars, of which the first `filled` are filled.
  Node stars(const Node& parent, Vec2 at, float radius, int filled) const;
  /// Makes a card, 380 wide with its top at `top`, that tells a player with a keyboard what each
  /// key does.
  Node key_card(const Node& parent, Vec2 top, std::span<const KeyRow> rows) const;
  /// Adds the scene's backdrop, and returns a function that marks cells on it, which is never null.
  Marker backdrop(Vec2 cell) const;
  /// Makes the pale rectangle that lies under a level's cells.
  Node field(const Node& parent, Rect area) const;
  Dialog dialog(DialogDef def) const;
  /// Shows a message on a strip, `height` above the bottom of the screen, or if that is negative,
  /// below its top. The strip has a button if `action` has an `on_tap`.
  Node notice(const std::string& words, float height, const ButtonDef& action) const;
  /// Shows a `notice` for a few seconds, replacing any earlier toast.
  void toast(const std::string& words, float height) const;
  /// Moves the camera to show all of `world` in this part of the screen.
  void frame(Rect world, Rect screen) const;
  void play(const std::string& sound, float pitch = 1) const;

  Game& game;
  const Theme& theme;
  Scene& scene;
};

/// Returns whether a page, given half its size, is wide enough and too low to be one column.
inline bool is_sideways(Vec2 half) { return half.x >= 600 && half.x > half.y; }

inline Rect field_of(const Grid& grid, const Level& level) {
  return {{}, Vec2{grid.columns, level.rows} * grid.cell};
}

/// Makes untrusted text one line, replacing characters that control a terminal or layout with
/// spaces.
std::string one_line(std::string_view text);

}  // namespace tumble::kit
