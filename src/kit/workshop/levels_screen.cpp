#include <tumble/core/error.hpp>
#include <tumble/levels/link.hpp>

#include "core/names.hpp"
#include "kit/workshop/page_parts.hpp"
#include "levels/level_format.hpp"

namespace tumble::kit {
namespace {

constexpr float row_height = 252;
constexpr float actions_height = 112;
constexpr float toast_height = 150;

/// The name that the list shows, and that renaming changes.
std::string& name_of(SavedLevel& kept) {
  if (kept.is_received && kept.name.empty()) kept.name = kept.level.title;
  return kept.is_received ? kept.name : kept.level.title;
}

/// The "My levels" screen, which lists the player's saved and received levels.
class LevelsScreen {
 public:
  LevelsScreen(Workshop::State& workshop, Scene& scene)
      : workshop_(workshop), ui_(workshop.ui(scene)) {
    // Every way out of the editor leads here.
    if (!workshop.game.saved(editing_key).is_null()) workshop.game.save(editing_key, {});
    ui_.backdrop({75, 75});
    add_page(ui_, [this](const Node& page, Vec2 half) { fill(page, half); });
    workshop.report_requests(scene, toast_height);
    scene.on_enter([this] { workshop_.game.probes()["phase"] = "my levels"; });
    scene.root().own(workshop.game.on_saved_elsewhere(
        [this](const std::string& key) { is_stale_ = is_stale_ || LevelStore::is_key(key); }));
    // The refresh waits for the rename dialog to close, as the level must stay as it was loaded.
    scene.on_tick([this] {
      if (is_stale_ && !renaming_.alive()) refresh();
    });
    scene.on_key([this](Key key, bool down) {
      const Game& game = workshop_.game;
      if (down && key == Key::z && (game.held(Key::control) || game.held(Key::command))) undelete();
    });
  }

 private:
  void fill(const Node& page, Vec2 half) {
    const float top = half.y;
    add_header(ui_, page, half, workshop_.game.translate("My levels"), workshop_.def.on_leave);
    const float y = top - header_height - actions_height / 2 + 6;
    const bool has_editor =
        std::any_of(workshop_.games.begin(), workshop_.games.end(),
                    [](const WorkshopGame& c) { return !c.rules.pieces.empty(); });
    const Button fresh =
        ui_.button({.text = "New level",
                    .at = {-182, y},
                    .size = Vec2{346, 92},
                    .color = workshop_.theme.onward,
                    .on_tap = [this] { workshop_.game.go(starts_scene, onward_fade); },
                    .tag = "new",
                    .parent = page});
    has_editor ? fresh.focus() : fresh.set_enabled(false);
    ui_.button({.text = "Open a link or file",
                .at = {182, y},
                .size = Vec2{346, 92},
                .font_size = 34,
                .on_tap = [this] { ask_for_level(); },
                .tag = "open",
                .parent = page});
    const float room = 2 * top - header_height - actions_height;
    const Vec2 middle{0, room / 2 - top};
    empty_ = ui_.scene.label({.text = "The levels that you make,\nand those that you are sent,\n"
                                      "are kept here.",
                              .at = middle + Vec2{0, room / 6},
                              .font_size = 38,
                              .color = workshop_.theme.ink.faded(0.6F),
                              .parent = page});
    list_ = ui_.scene.list({.at = middle,
                            .size = {(half.x >= page_width ? 2.0F : 1.0F) * page_width, room},
                            .cell_size = {page_width, row_height},
                            .fill = [this](const Node& cell, int index) { add_row(cell, index); },
                            .ink = workshop_.theme.ink,
                            .parent = page});
    refresh();
  }

  void refresh() {
    is_stale_ = false;
    keys_ = workshop_.store.keys();
    list_.set_count(static_cast<int>(keys_.size()) + (deleted_.empty() ? 0 : 1));
    empty_.set_visible(keys_.empty());
    workshop_.game.probes()["kept"] = keys_.size();
  }

  void add_row(const Node& cell, int index) {
    // The extra row is left empty, to make room for the undo notice.
    if (index >= std::ssize(keys_)) return;
    const std::string key = keys_.at(static_cast<std::size_t>(index));
    const Node card = ui_.card(cell, {0, -4}, {710, row_height - 30});
    const auto add = [&](Icon icon, float x, const char* name, std::function<void()> action) {
      ui_.button(icon, {.at = {x, -50},
                        .size = Vec2{88, 84},
                        .on_tap = std::move(action),
                        .tag = formatted("{} {}", name, index + 1),
                        .parent = card});
    };
    std::string title;
    try {
      const SavedLevel kept = workshop_.store.load(key);
      title = kept.level.title;
      describe(card, kept, index);
      add(Icon::pencil, 9, "rename", [this, kept] { rename(kept); });
      add(Icon::copy, 102, "copy", [this, kept] { copy(kept); });
    } catch (const InputError& error) {
      ui_.text(card, {-325, 58}, "This level cannot be opened", 36, 650, Align::left);
      ui_.text(card, {-325, 16}, shortened(workshop_.game.translate(error.what()), 90), 24, 650,
               Align::left);
    }
    add(Icon::download, 195, "export", [this, key, title] {
      workshop_.await(Workshop::State::Request::download, "The file could not be saved");
      workshop_.game.download(file_name_of(title, ".json"), workshop_.store.file_of(key));
    });
    add(Icon::bin, 288, "delete", [this, key] { remove(key); });
  }

  void describe(const Node& card, const SavedLevel& kept, int index) {
    const Level& level = kept.level;
    add_thumbnail(ui_, card, {-272, 0}, {120, 176}, *kept.workshop_game, level);
    const Game& game = workshop_.game;
    ui_.quote(card, {-196, 60},
              shortened(kept.name.empty() ? title_of(game, level) : kept.name, 32), 38, 400,
              Align::left);
    const std::string origin = !kept.is_received ? ""
                               : level.author.empty()
                                   ? game.translate(" · received")
                                   : game.translate(" · from ") + shortened(level.author, 20);
    const char* verdict = kept.stars ? "" : kept.is_received ? " · unverified" : " · not won yet";
    ui_.quote(card, {-196, 18},
              game.translate(kept.workshop_game->def.title) + origin + game.translate(verdict), 26,
              520, Align::left)
        .set_opacity(0.75F);
    if (kept.stars) ui_.stars(card, {275, 60}, 17, *kept.stars);
    const bool is_own = !kept.is_received && !kept.workshop_game->rules.pieces.empty();
    ui_.button(
        {.text = is_own ? "Edit" : "Open",
         .at = {-120, -50},
         .size = Vec2{156, 84},
         .font_size = 34,
         .color = workshop_.theme.star,
         .on_tap = [this, kept,
                    is_own] { is_own ? workshop_.edit(kept) : workshop_.show_received(kept); },
         .tag = formatted("level {}", index + 1),
         .parent = card});
  }

  TextField add_field(const Dialog& dialog, TextFieldDef def) const {
    def.color = workshop_.theme.star;
    def.ink = workshop_.theme.ink;
    def.parent = dialog.content();
    return ui_.scene.text_field(def);
  }

  void rename(const SavedLevel& kept) {
    const auto renamed = std::make_shared<SavedLevel>(kept);
    const auto finish = [this, renamed](int choice) {
      if (choice == 0) workshop_.store.keep(*renamed);
      refresh();
    };
    const Dialog dialog = ui_.dialog({.title = "Rename",
                                      .choices = {"OK", "Cancel"},
                                      .on_choice = finish,
                                      .width = 660,
                                      .content_height = 90});
    renaming_ = dialog;
    add_field(dialog,
              {.text = name_of(*renamed),
               .placeholder = "Title",
               .max_length = longest_title,
               .width = 570,
               .on_change = [renamed](const std::string& text) { name_of(*renamed) = text; },
               .on_submit =
                   [dialog, finish](const std::string& /*text*/) {
                     dialog.remove();
                     finish(0);
                   },
               .tag = "Title"})
        .focus();
  }

  void copy(SavedLevel kept) {
    kept.key = workshop_.store.fresh_key();
    std::string& name = name_of(kept);
    name = with_ending(name.empty() ? workshop_.game.translate("Untitled") : name,
                       workshop_.game.translate(" copy"));
    workshop_.store.keep(kept);
    refresh();
    list_.scroll_to(0);
  }

  void remove(const std::string& key) {
    deleted_.push_back(workshop_.store.remove(key));
    refresh();
    offer_undo();
  }

  void offer_undo() {
    undo_.remove();
    if (deleted_.empty()) return;
    undo_ = ui_.notice(
        deleted_.size() == 1 ? "Level deleted" : formatted("{} deleted", deleted_.size()), 24,
        {.text = "Undo", .on_tap = [this] { undelete(); }, .tag = "undo"});
  }

  void undelete() {
    if (deleted_.empty()) return;
    deleted_.back()();
    deleted_.pop_back();
    refresh();
    offer_undo();
  }

  void ask_for_level() {
    const auto choose = [this](int choice) {
      if (choice == 0) {
        workshop_.await(Workshop::State::Request::fetch_level,
                        "The clipboard is shut: paste into the box");
        workshop_.game.paste();
      }
      if (choice == 1) {
        workshop_.await(Workshop::State::Request::fetch_level,
                        "Drop the file on this window, or type its path in the box");
        workshop_.game.pick_file();
      }
    };
    const Dialog dialog = ui_.dialog({.title = "Open a level",
                                      .choices = {"Paste a link", "Choose a file", "Cancel"},
                                      .on_choice = choose,
                                      .width = 660,
                                      .content_height = 90});
    const auto open = [this, dialog](const std::string& text) {
      dialog.remove();
      try {
        workshop_.take(lowercase(text).ends_with(".json") ? workshop_.game.read_text(text) : text,
                       true);
      } catch (const InputError& error) {
        ui_.toast(error.what(), toast_height);
      }
    };
    const auto open_if_whole = [open](const std::string& text) {
      try {
        game_of_link(text);
      } catch (const InputError&) {
        return;  // The link may be only half typed.
      }
      open(text);
    };
    const TextField field = add_field(dialog, {.placeholder = "Type or paste a link",
                                               .max_length = 4096,
                                               .at = {-80, 0},
                                               .width = 420,
                                               .font_size = 34,
                                               .on_change = open_if_whole,
                                               .on_submit = open,
                                               .tag = "link"});
    const auto open_typed = [field, open] {
      field.text().empty() ? field.focus() : open(field.text());
    };
    ui_.button({.text = "Open",
                .at = {218, 3},
                .size = Vec2{144, 84},
                .font_size = 34,
                .color = workshop_.theme.star,
                .on_tap = open_typed,
                .tag = "open typed",
                .parent = dialog.content()});
  }

  Workshop::State& workshop_;
  ThemedUi ui_;
  std::vector<std::string> keys_;
  List list_;
  Node empty_;
  Node undo_;
  Node renaming_;
  /// Whether another window has changed the levels since the list was filled.
  bool is_stale_ = false;
  /// A function to restore each deleted level, with the latest deletion last.
  std::vector<std::function<void()>> deleted_;
};

}  // namespace

void show_levels(Workshop::State& workshop, Scene& scene) {
  scene.keep<LevelsScreen>(workshop, scene);
}

}  // namespace tumble::kit
