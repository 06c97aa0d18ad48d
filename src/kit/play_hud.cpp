#include "kit/play_hud.hpp"

namespace tumble::kit {
namespace {

/// The buttons take a bar of this height above the level, or a margin of this width on each side.
constexpr float bar_height = 108;
constexpr float side_margin = 210;
constexpr float button_pitch = 102;
constexpr std::array<ThemedUi::KeyRow, 4> key_rows{
    {{"Try again", "R"}, {"Rewind", "hold Z"}, {"Hint", "H"}, {"Back", "Esc"}}};

}  // namespace

PlayHud::PlayHud(Puzzle::State& puzzle, Scene& scene, const Actions& actions)
    : puzzle_(puzzle),
      scene_(scene),
      ui_(puzzle.ui(scene)),
      field_(field_of(puzzle.rules.grid, puzzle.entries[puzzle.index].level)) {
  const Theme& theme = puzzle.theme;
  ui_.backdrop(puzzle.rules.grid.cell);
  theme.surroundings ? theme.surroundings(scene, field_) : void(ui_.field({}, field_));
  haze_ = scene.rect(
      {.at = field_.center(), .size = {1e4F, 1e4F}, .color = theme.ink.faded(0.1F), .z = 2});
  haze_.set_opacity(0);
  bar_ = scene.group({.parent = scene.hud()});
  add_buttons(actions);
  number_ = ui_.text(bar_, {}, std::to_string(puzzle.index + 1), 48, 70);
  number_.set_visible(puzzle.entries.size() > 1);
  star_row_ = scene.group({.parent = bar_});
  for (std::size_t i = 0; i < stars_.size(); ++i)
    stars_[i] = ui_.star(star_row_, {60 * (static_cast<int>(i) - 1), 0}, 26, false);
  keys_ = scene.group({.parent = bar_});
  ui_.key_card(keys_, {}, key_rows);
  const auto* arguments = scene.find_arguments<PlayArguments>();
  is_retry_ = arguments && arguments->is_retry;
  if (!is_retry_) add_title();

  add_prompt();
  prompt_.set_opacity(0);
  fit();
  scene.on_resize([this] { fit(); });
}

void PlayHud::add_buttons(const Actions& actions) {
  leave_ = ui_.button(puzzle_.trial ? Icon::back : Icon::levels,
                      {.keys = {Key::escape, Key::pad_start},
                       .on_tap = [&puzzle = puzzle_] { puzzle.choose(); },
                       .tag = "levels",
                       .parent = bar_});
  hint_ = ui_.button(
      Icon::hint,
      {.keys = {Key::h, Key::pad_y}, .on_tap = actions.hint, .tag = "hint", .parent = bar_});
  hint_.set_enabled(actions.hint != nullptr);
  rewind_ = ui_.button(Icon::rewind, {.tag = "rewind", .parent = bar_});
  retry_ = ui_.button(
      Icon::retry,
      {.keys = {Key::r, Key::pad_x}, .on_tap = actions.retry, .tag = "retry", .parent = bar_});
  rewind_.on_pointer([rewind = actions.rewind](const Pointer& pointer) {
    if (pointer.phase != Pointer::move) rewind(pointer.phase == Pointer::down);
  });
  scene_.on_key([rewind = actions.rewind](Key key, bool down) {
    if (key == Key::z || key == Key::backspace || key == Key::pad_left_shoulder) rewind(down);
  });
}

void PlayHud::add_title() {
  const Level& level = puzzle_.entries[puzzle_.index].level;
  // The title goes in the highest row whose middle is empty, avoiding the very top row if it can.
  const int columns = puzzle_.rules.grid.columns;
  const auto is_taken = [&](int row) {
    return std::any_of(level.pieces.begin(), level.pieces.end(), [&](const Piece& piece) {
      const Cell size = piece.footprint();
      return row >= piece.at.y && row < piece.at.y + size.y && 5 * piece.at.x < 4 * columns &&
             5 * (piece.at.x + size.x) > columns;
    });
  };
  int row = level.rows - (level.rows > 1 && !is_taken(level.rows - 2) ? 2 : 1);
  while (row > 0 && is_taken(row)) --row;
  const std::string words =
      one_line(level.author.empty() || level.title.empty()
                   ? level.title
                   : level.title + puzzle_.game.translate(", by ") + level.author);
  const Label title = scene_.label(
      {.text = words,
       .at = {field_.center().x, (static_cast<float>(row) + 0.5F) * puzzle_.rules.grid.cell.y},
       .font_size = 44,
       .wrap = field_.size().x - 40,
       .color = puzzle_.theme.ink,
       .outline = {puzzle_.theme.paper, 8},
       .verbatim = puzzle_.entries[puzzle_.index].key.empty(),
       .tag = "title",
       .z = 3});
  title.teleport(
      {title.position().x, std::min(title.position().y, field_.max.y - title.size().y / 2)});
  title.run(act::sequence({act::delay(1.6F), act::fade_to(0, 0.6F), act::remove()}));
}

void PlayHud::add_prompt() {
  prompt_ = scene_.rect({.size = {600, 190},
                         .corner_radius = 28,
                         .color = puzzle_.theme.paper.faded(0.88F),
                         .tag = "prompt",
                         .parent = bar_});
  for (const auto& [words, y, size] :
       {std::tuple{"Tap to try again", 32.0F, 60.0F}, {"Rewind: tap to undo, or hold", -44, 34}}) {
    scene_.label({.text = words,
                  .at = {0, y},
                  .font_size = size,
                  .color = puzzle_.theme.ink,
                  .parent = prompt_});
  }
}

void PlayHud::fit() {
  const Vec2 half = ui_.fit_page(bar_);
  const auto zoom_in = [this](Rect room) {
    return std::min(room.size().x / field_.size().x, room.size().y / field_.size().y);
  };
  const Rect under_bar{-half, half - Vec2{0, bar_height}};
  const Rect between_margins{Vec2{side_margin, 0} - half, half - Vec2{side_margin, 0}};
  const bool has_bar = zoom_in(under_bar) >= zoom_in(between_margins);
  Rect room = has_bar ? under_bar : between_margins;
  // The level stands on the bottom of the screen, and any room to spare is its sky.
  const Vec2 shown = field_.size() * zoom_in(room);
  room.max.y = room.min.y + shown.y;
  ui_.frame(field_, {bar_.to_world(room.min), bar_.to_world(room.max)});

  const Vec2 right = half - Vec2{57, 53};
  const Vec2 left{-right.x, right.y};
  const Vec2 next = has_bar ? Vec2{-button_pitch, 0} : Vec2{0, -button_pitch - 6};
  leave_.teleport(left);
  number_.teleport(left + Vec2{96, -3});
  star_row_.teleport(left + (has_bar ? Vec2{250, -3} : Vec2{44, -92}));
  retry_.teleport(right);
  rewind_.teleport(right + next);
  hint_.teleport(right + next * 2);
  keys_.teleport({shown.x / 2 + 240, room.max.y - 30});
  keys_.set_visible(shown.x / 2 + 550 < half.x);
}

void PlayHud::show(const Outcome& outcome, bool rewinding) {
  const int stars = std::clamp(outcome.stars, 0, 3);
  for (; stars_shown_ < stars; ++stars_shown_)
    stars_.at(static_cast<std::size_t>(stars_shown_)).run(act::scale_to(1, 0.35F, Ease::back_out));
  for (; stars_shown_ > stars; --stars_shown_)
    stars_.at(static_cast<std::size_t>(stars_shown_ - 1)).run(act::scale_to(0, 0.35F));
  const bool lost = outcome.status == Outcome::lost && !rewinding;
  prompt_.set_opacity(prompt_.opacity() + (lost ? 0.04F : -0.2F));
  haze_.set_opacity(haze_.opacity() + (rewinding ? 0.2F : -0.2F));
  // After a second loss the hint is highlighted too.
  hint_.face().set_color(lost && is_retry_ ? puzzle_.theme.star : puzzle_.theme.paper);
  // After a loss the rewind button is highlighted, as the alternative to retrying.
  rewind_.face().set_color(lost || rewinding ? puzzle_.theme.star : puzzle_.theme.paper);
}

}  // namespace tumble::kit
