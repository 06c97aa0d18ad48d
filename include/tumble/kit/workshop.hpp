#pragma once

#include <tumble/app/game.hpp>
#include <tumble/kit/theme.hpp>
#include <tumble/kit/trial.hpp>
#include <tumble/levels/rules.hpp>

namespace tumble::kit {

/// The settings of a `Workshop`.
struct WorkshopDef {
  /// The URL of the game on the web, with which links begin. It has at most 200 characters, and no
  /// space or `#`. Empty means the page's own address, or else the project's. With neither, levels
  /// are shared as bare codes.
  std::string address{};
  /// If set, the "My levels" screen has a back button, which calls this.
  std::function<void()> on_leave{};
  /// If set, this is given each link or level file of a game that the workshop lacks, with that
  /// game's name. It returns whether it has dealt with it.
  std::function<bool(const std::string& game, const std::string& text)> on_other_game{};
};

/// What the workshop needs to know about a game, beyond its rules.
struct WorkshopGameDef {
  /// The game's name, as its screens show it.
  std::string title{};
  /// Draws a level at rest under `parent`, with the grid's lower left corner at (0, 0). It must
  /// cope with pieces that overlap or are missing, and it also draws the palette's pictures, as
  /// levels of one piece. It is required.
  std::function<void(Scene&, const Node& parent, const Level&)> draw{};
  /// Starts playing a level, as `Puzzle::play` does. It is required.
  std::function<void(const Trial&)> play{};
  /// The text of the level file that a new level starts from. Empty means a level with no pieces.
  std::string blank{};
  /// Level files that the player can copy and edit (remix).
  std::span<const EmbeddedFile> levels{};
  /// The piece type on which a shared level's picture is centred, as nearly as it can be while it
  /// shows all the pieces.
  std::string hero{};
  /// Returns whether a piece is equivalent to one small piece in each of its cells. The editor lets
  /// the player paint such pieces in runs.
  std::function<bool(const Piece&)> is_painted{};
  /// Returns a few words about a verified level's proof, to show on the level's badge.
  std::function<std::string(const Level&)> about_proof{};
  /// Returns the value up to which a field of a placed piece has no effect, such as the length of a
  /// rope that only just reaches. The editor shows no lower value, and steps up from this one.
  std::function<std::optional<double>(const Level&, const Piece&, const std::string& field)>
      least_value{};
};

/// A handle to the screens for player-made levels: "My levels", the level editor and sharing. The
/// workshop also opens any link or level file that arrives at `Game::on_link`. The handle is valid
/// as long as its game. The names of its scenes begin with `workshop/`.
class Workshop {
 public:
  struct State;

  /// Registers the workshop's scenes with the game. An invalid `def.address` is an `Error`.
  explicit Workshop(Game& game, const WorkshopDef& def = {}, const Theme& theme = {});
  /// Adds a game whose levels the workshop handles. Rules with no pieces get links, but no editor.
  /// It is an `Error` if `def.draw`, `def.play` or `rules.start` is missing, or if the rules
  /// declare something invalid.
  void add(const Rules& rules, const WorkshopGameDef& def) const;

  /// Goes to the "My levels" screen. Call this and the functions below only once the game is
  /// running.
  void show_levels() const;
  /// Opens the editor on a new level for the game of this name, or else on a copy of the level file
  /// at this path. With an empty argument, the player chooses what to start from, and it is an
  /// `Error` if no game has pieces. A bad file is an `InputError`.
  void edit(const std::string& game_or_file = {}) const;
  /// Saves a link's level, replays its proof and shows the verdict. With `autoplay`, the level then
  /// plays itself from the proof. A bad link is an `InputError`.
  void open(std::string_view link, bool autoplay = false) const;
  /// If the game was started by a link to a level, opens the level or tells the player what is
  /// wrong with the link, and returns true. Otherwise returns false.
  bool open_launch_link() const;
  /// If the game was last closed in the editor, opens that level there again and returns true.
  /// Otherwise returns false.
  bool resume_editing() const;
  /// Pushes a screen that offers the link to a level. The level should have a winning proof.
  void share(const Level& level) const;
  /// Returns whether a level and its proof are small enough to share as a link.
  bool fits_in_link(const Level& level) const;

 private:
  State* state_;
};

}  // namespace tumble::kit
