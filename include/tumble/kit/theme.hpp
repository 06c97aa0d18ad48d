#pragma once

#include <tumble/app/game.hpp>
#include <tumble/core/cell.hpp>

namespace tumble::kit {

/// A rectangle of cells that a piece takes up, for the editor to highlight.
struct Mark {
  /// The lower left cell.
  Cell at{};
  /// The width and height, in cells.
  Cell size{1, 1};
  /// Whether the mark is a cell in which solid pieces overlap.
  bool is_conflict = false;
};

/// A function that replaces the marks that are shown on a backdrop.
using Marker = std::function<void(std::span<const Mark>)>;

/// How the kit's own screens look and sound. A function that is left empty gives a plain look, and
/// a sound that is left empty is silent.
struct Theme {
  /// The colour of text and outlines.
  Color ink = default_ink;
  /// The colour of light surfaces, such as ordinary buttons.
  Color paper = default_paper;
  /// The colour of stars and of highlighted buttons.
  Color star = default_accent;
  /// The colour of buttons that lead onward.
  Color onward = "#7cc576";
  /// The colour that marks mistakes.
  Color warning = "#ee6352";
  /// Makes a button. The definition that it receives always has a `size`.
  std::function<Button(Scene&, ButtonDef)> button{};
  /// Makes a card: the panel behind a group of text and controls.
  std::function<Node(Scene&, const Node& parent, Vec2 at, Vec2 size)> card{};
  /// Draws the background of a screen whose grid cells have the size `cell`, in design pixels. It
  /// returns a function that shows marks, which may be null.
  std::function<Marker(Scene&, Vec2 cell)> backdrop{};
  /// Adds the player's settings, such as volume controls, to the level selection screen. They go in
  /// a row that is 520 design pixels wide and centred on `parent`.
  std::function<void(Scene&, const Node& parent)> settings{};
  /// The name of the sound asset for a tap on a button.
  std::string tap_sound{};
  /// The name of the sound asset for a star.
  std::string star_sound{};
  /// The name of the sound asset for a win.
  std::string win_sound{};
  /// Adds what lies behind and round a level in play, out to the edges of any screen. `field` is
  /// the level's area in the world. Keep to a `z` from -99 to -50.
  std::function<void(Scene&, Rect field)> surroundings{};
};

/// Returns the ten corners of the five-pointed star that the kit draws, centred on the origin.
/// `radius` is the distance to its tips.
std::vector<Vec2> star_outline(float radius);

/// Scales a label down if it is wider than `width` design pixels, and otherwise resets its scale to
/// 1.
void fit_width(const Node& label, float width);
/// Does the same for a line of words that a player wrote, but never makes them too small to read.
/// If they are still too wide, it cuts them short with an ellipsis.
void fit_words(const Label& label, float width);

/// Shows a node, such as a list of keys, only to a player who has a keyboard. On a touch screen
/// that is once a key has been pressed in the scene.
void show_to_keyboards(const Game& game, Scene& scene, const Node& node);

}  // namespace tumble::kit
