#include <tumble/core/format.hpp>

#include "kit/puzzle_state.hpp"

namespace tumble::kit {
namespace {

constexpr float header_height = 120;
constexpr float settings_height = 100;
constexpr float row_pitch = 128;
/// The height of a box's card apart from its rows of levels, and the gap between cards.
constexpr float heading_height = 88;
constexpr float card_gap = 26;

struct LevelGroup {
  Box box;
  std::size_t first;
};

/// Divides the levels among the puzzle's boxes. Any that are left over go in the last box.
std::vector<LevelGroup> trays_of(const Puzzle::State& puzzle) {
  std::vector<LevelGroup> trays;
  std::size_t first = 0;
  for (Box box : puzzle.def.boxes) {
    box.count = std::clamp(box.count, 0, static_cast<int>(puzzle.entries.size() - first));
    if (box.count > 0) trays.push_back({box, first});
    first += static_cast<std::size_t>(box.count);
  }
  if (trays.empty()) trays.push_back({{"Levels"}, 0});
  trays.back().box.count += static_cast<int>(puzzle.entries.size() - first);
  return trays;
}

/// Returns how many levels go in a row. A box of twelve is two rows, as a box of ten is.
int across_of(const Box& box) { return box.count > 10 ? 6 : 5; }

float height_of(const Box& box) {
  const int rows = (box.count + across_of(box) - 1) / across_of(box);
  return heading_height + static_cast<float>(rows) * row_pitch;
}

void add_tally(const ThemedUi& ui, const Node& parent, Vec2 right, int stars, int levels) {
  const Label label =
      ui.text(parent, right, formatted("{}/{}", stars, 3 * levels), 32, 140, Align::right);
  ui.star(parent, right - Vec2{label.size().x + 26, 0}, 18, true);
}

void add_level(Puzzle::State& puzzle, const ThemedUi& ui, const Node& card, Vec2 at, float width,
               std::size_t level, Color color) {
  const std::optional<int> stars = puzzle.stars_of(level);
  const Button button = ui.button({.at = at,
                                   .size = Vec2{width, 104},
                                   .color = stars ? color : puzzle.theme.paper,
                                   .on_tap = [&puzzle, level] { puzzle.play(level); },
                                   .tag = formatted("level {}", level + 1),
                                   .parent = card});
  ui.text(button.face(), {0, 15}, std::to_string(level + 1), 44, 90);
  ui.stars(button.face(), {0, -25}, 12.5F, stars.value_or(0));
  if (level == puzzle.index) button.focus();
}

void add_tray(Puzzle::State& puzzle, const ThemedUi& ui, const Node& parent,
              const LevelGroup& tray) {
  const auto& [name, count, color] = tray.box;
  const float top = height_of(tray.box) / 2;
  const Node card = ui.card(parent, {}, {700, 2 * top});
  const int across = across_of(tray.box);
  const Vec2 pitch{across == 5 ? 128 : 110, row_pitch};
  int stars = 0;
  for (int i = 0; i < count; ++i) {
    const std::size_t level = tray.first + static_cast<std::size_t>(i);
    stars += puzzle.stars_of(level).value_or(0);
    const Vec2 place{static_cast<float>(2 * (i % across) + 1 - across) / 2, -(i / across)};
    add_level(puzzle, ui, card, place * pitch + Vec2{0, top - heading_height - pitch.y / 2 + 18},
              pitch.x - (across == 5 ? 18.0F : 10.0F), level, color);
  }
  ui.text(card, {-310, top - 42}, name, 36, 220, Align::left);
  add_tally(ui, card, {310, top - 42}, stars, count);
}

Node add_choice_page(Puzzle::State& puzzle, Scene& scene) {
  const ThemedUi ui = puzzle.ui(scene);
  const std::vector<LevelGroup> trays = trays_of(puzzle);
  float tallest = 0;
  for (const LevelGroup& tray : trays) tallest = std::max(tallest, height_of(tray.box) + card_gap);
  Node page = scene.group({.parent = scene.hud()});
  const Vec2 half = ui.fit_page(page);
  const Aside& aside = puzzle.def.aside;
  const float foot = puzzle.theme.settings || !aside.text.empty() ? settings_height : 0;
  const std::size_t columns = half.x >= page_width - 30 && trays.size() > 1 ? 2 : 1;
  const float width = std::min(page_width, 2 * half.x / static_cast<float>(columns));
  const std::size_t rows = (trays.size() + columns - 1) / columns;
  const float height =
      std::clamp(2 * half.y - header_height - foot, 1.0F, tallest * static_cast<float>(rows));

  const float y = half.y - header_height / 2 + 6;
  if (puzzle.def.on_leave) {
    ui.button(Icon::back, {.at = {57 - half.x, y},
                           .keys = {Key::escape, Key::pad_b},
                           .on_tap = puzzle.def.on_leave,
                           .tag = "leave",
                           .parent = page});
  }
  ui.text(page, {0, y}, puzzle.def.title, 60, 350);
  add_tally(ui, page, {half.x - 30, y}, puzzle.all_stars(),
            static_cast<int>(puzzle.entries.size()));

  const List list =
      scene.list({.at = {0, (foot - header_height) / 2},
                  .size = {width * static_cast<float>(columns), height},
                  .cell_size = {width, tallest},
                  .count = static_cast<int>(trays.size()),
                  .fill =
                      [&puzzle, ui, trays](const Node& cell, int index) {
                        add_tray(puzzle, ui, cell, trays[static_cast<std::size_t>(index)]);
                      },
                  .ink = puzzle.theme.ink,
                  .parent = page});
  for (int i = 0; i < list.count(); ++i) {
    if (trays[static_cast<std::size_t>(i)].first <= puzzle.index) list.scroll_to(i);
  }
  const Vec2 settings_at{aside.text.empty() ? 0 : 100, foot / 2 - half.y};
  if (!aside.text.empty()) {
    ui.button({.text = aside.text,
               .at = {puzzle.theme.settings ? -262 : 0, settings_at.y + 4},
               .size = Vec2{176, 84},
               .color = puzzle.theme.star,
               .on_tap = aside.on_tap,
               .tag = "aside",
               .parent = page});
  }
  if (puzzle.theme.settings)
    puzzle.theme.settings(scene, scene.group({.at = settings_at, .parent = page}));
  return page;
}

}  // namespace

void show_choice(Puzzle::State& puzzle, Scene& scene) {
  puzzle.ui(scene).backdrop(puzzle.rules.grid.cell);
  scene.on_resize([&puzzle, &scene, page = add_choice_page(puzzle, scene)]() mutable {
    page.remove();
    page = add_choice_page(puzzle, scene);
  });
  puzzle.game.probes()["phase"] = "choosing";
  scene.on_enter([&puzzle] { puzzle.game.probes()["phase"] = "choosing"; });
  puzzle.game.probes()["stars"] = puzzle.all_stars();
}

}  // namespace tumble::kit
