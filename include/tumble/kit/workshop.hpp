#pragma once

#include <tumble/app/game.hpp>
#include <tumble/kit/theme.hpp>
#include <tumble/kit/trial.hpp>
#include <tumble/levels/rules.hpp>

namespace tumble::kit {

struct WorkshopDef {
  /// Where the game is on the web, for links: up to 200 characters. Empty means the page's own
  /// address, or where there is none, bare codes.
  std::string address{};
  /// If given, "My levels" has a way back, which calls it.
  std::function<void()> on_leave{};
};

/// What the workshop needs to know of a game, beyond its rules.
struct WorkshopGameDef {
  std::string title{};
  /// Draws a level at rest, with the grid's lower left corner at (0, 0). Pieces may overlap or be
  /// missing, and a palette's pictures are levels of one piece.
  std::function<void(Scene&, const Node& parent, const Level&)> draw{};
  std::function<void(const Trial&)> play{};
  /// The level file that a new level begins as. Empty means no pieces.
  std::string blank{};
  /// Level files to remix.
  std::span<const EmbeddedFile> levels{};
  /// The type of piece that a level's picture is centred on. With none, it shows all the pieces.
  std::string hero{};
  /// Whether such a piece is the same as one in each of its cells, and so is painted in runs.
  std::function<bool(const Piece&)> is_painted{};
  /// A few words on a verified level's proof, for its badge.
  std::function<std::string(const Level&)> about_proof{};
};

/// A handle, good as long as its game, to "My levels", the editor, sharing, and the opening of
/// whatever link or level file comes to `Game::on_link`. Its scenes' names begin `workshop/`.
class Workshop {
 public:
  struct State;

  explicit Workshop(Game& game, const WorkshopDef& def = {}, const Theme& theme = {});
  /// Rules with no pieces get links, but no editor.
  void add(const Rules& rules, const WorkshopGameDef& def) const;

  // These are for once the game runs.
  void show_levels() const;
  /// A new level for the game of this name, or else a copy of this level file. With neither, the
  /// player chooses.
  void edit(const std::string& game_or_file = {}) const;
  /// Keeps a link's level, replays its proof and shows the verdict; with `autoplay` it then lets
  /// the proof play. A bad link is an `InputError`.
  void open(std::string_view link, bool autoplay = false) const;
  /// If the game was started by a link to a level, opens that or says what is wrong with it.
  bool open_launch_link() const;
  /// Shows the link to a level that has a winning proof, over the present scene.
  void share(const Level& level) const;
  bool fits_in_link(const Level& level) const;

 private:
  State* state_;
};

}  // namespace tumble::kit
