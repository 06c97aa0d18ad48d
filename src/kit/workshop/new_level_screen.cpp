#include <tumble/core/format.hpp>
#include <tumble/levels/level_file.hpp>

#include "core/bytes.hpp"
#include "kit/workshop/page_parts.hpp"

namespace tumble::kit {
namespace {

constexpr float tabs_height = 104;
constexpr float note_height = 52;
constexpr float start_width = 184;

/// The "New level" screen, where the player picks a game, and a blank level or one to remix.
class NewLevelScreen {
 public:
  NewLevelScreen(Workshop::State& workshop, Scene& scene)
      : workshop_(workshop), ui_(workshop.ui(scene)) {
    for (const WorkshopGame& workshop_game : workshop.games) {
      if (!workshop_game.rules.pieces.empty()) games_.push_back(&workshop_game);
    }
    ui_.backdrop({75, 75});
    add_page(ui_, [this](const Node& page, Vec2 half) { fill(page, half); });
    scene.on_enter([&workshop] { workshop.game.probes()["phase"] = "new level"; });
  }

 private:
  void fill(const Node& page, Vec2 half) {
    const float top = half.y;
    add_header(ui_, page, half, workshop_.game.translate("New level"),
               [this] { workshop_.show_levels(); });
    const float width = 724 / static_cast<float>(games_.size());
    tabs_.clear();
    for (std::size_t i = 0; i < games_.size(); ++i) {
      tabs_.push_back(ui_.button(
          {.text = games_[i]->def.title,
           .at = {width * (static_cast<float>(i) + 0.5F) - 362, top - header_height - 46},
           .size = Vec2{width - 12, 88},
           .font_size = games_.size() > 3 ? 24.0F : 32.0F,
           .on_tap = [this, i] { choose(i); },
           .tag = games_[i]->rules.name,
           .parent = page}));
    }
    const float list_top = top - header_height - tabs_height - note_height;
    ui_.text(page, {0, list_top + note_height / 2}, "Start afresh, or remix one of ours", 30, 700)
        .set_opacity(0.75F);
    page_ = page;
    const float reach = std::min(half.x, 5 * start_width);
    room_ = {{-reach, -top}, {reach, list_top}};
    choose(workshop_.tab);
    tabs_[workshop_.tab].focus();
  }

  void choose(std::size_t tab) {
    workshop_.tab = tab;
    for (std::size_t i = 0; i < tabs_.size(); ++i)
      tabs_[i].face().set_color(i == tab ? workshop_.theme.star : workshop_.theme.paper);
    const WorkshopGame& workshop_game = *games_[tab];
    const Vec2 field =
        field_of(workshop_game.rules.grid, {.rows = workshop_game.rules.grid.rows}).size();
    const Vec2 picture{start_width - 44, (start_width - 44) * std::min(2.0F, field.y / field.x)};
    list_.remove();
    list_ = ui_.scene.list({.at = room_.center(),
                            .size = room_.size(),
                            .cell_size = {start_width, picture.y + 84},
                            .count = 1 + static_cast<int>(workshop_game.def.levels.size()),
                            .fill =
                                [this, &workshop_game, picture](const Node& cell, int index) {
                                  add_start(cell, workshop_game, index, picture);
                                },
                            .ink = workshop_.theme.ink,
                            .parent = page_});
  }

  void add_start(const Node& cell, const WorkshopGame& workshop_game, int index,
                 Vec2 picture) const {
    const auto own = [&workshop_game](int place) {
      const auto& [name, bytes] = workshop_game.def.levels[static_cast<std::size_t>(place)];
      return read_level(Bytes{bytes}.view(), std::string{name}, workshop_game.rules);
    };
    Level level = index == 0 ? workshop_.blank_of(workshop_game) : own(index - 1);
    level.title = workshop_.game.translate(level.title);
    const Button button =
        ui_.button({.size = Vec2{start_width - 12, picture.y + 66},
                    .color = index == 0 ? workshop_.theme.onward : workshop_.theme.paper,
                    .on_tap = [&workshop = workshop_, &workshop_game,
                               level] { workshop.remix(workshop_game, level); },
                    .tag = formatted("start {}", index),
                    .parent = cell});
    add_thumbnail(ui_, button.face(), {0, 16}, picture, workshop_game, level);
    ui_.text(button.face(), {0, -picture.y / 2 - 5},
             index == 0 ? "Blank" : title_of(workshop_.game, level), 24, picture.x + 6);
  }

  Workshop::State& workshop_;
  ThemedUi ui_;
  std::vector<const WorkshopGame*> games_;
  std::vector<Button> tabs_;
  Node page_;
  Rect room_;
  Node list_;
};

}  // namespace

void show_starts(Workshop::State& workshop, Scene& scene) {
  scene.keep<NewLevelScreen>(workshop, scene);
}

}  // namespace tumble::kit
