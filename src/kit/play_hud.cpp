#include "kit/play_hud.hpp"

namespace tumble::kit {
namespace {

constexpr Vec2 bar_size{750, 108};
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
  ui_.field({}, field_);
  haze_ = scene.rect({.at = field_.center(),
                      .size = field_.size(),
                      .corner_radius = 14,
                      .color = theme.ink.faded(0.1F),
                      .z = 2});
  haze_.set_opacity(0);
  bar_ = scene.group({.parent = scene.hud()});
  add_buttons(actions);
  ui_.text(bar_, {-222, 0}, std::to_string(puzzle.index + 1), 48, 70)
      .set_visible(puzzle.entries.size() > 1);
  for (std::size_t i = 0; i < stars_.size(); ++i)
    stars_[i] = ui_.star(bar_, {-128 + 60 * static_cast<int>(i), 0}, 26, false);
  keys_ = ui_.key_card({}, field_.max + Vec2{240, -20}, key_rows);
  keys_.set_z(-50);
  const auto* arguments = scene.find_arguments<PlayArguments>();
  if (!arguments || !arguments->is_retry) add_title();

  prompt_ = scene.label({.text = "Tap to try again",
                         .at = field_.center(),
                         .font_size = 60,
                         .color = theme.ink,
                         .outline = {theme.paper, 10},
                         .z = 3});
  prompt_.set_opacity(0);
  fit();
  scene.on_resize([this] { fit(); });
}

void PlayHud::add_buttons(const Actions& actions) {
  ui_.button(puzzle_.trial ? Icon::back : Icon::levels,
             {.at = {-318, 3},
              .keys = {Key::escape, Key::pad_start},
              .on_tap = [&puzzle = puzzle_] { puzzle.choose(); },
              .tag = "levels",
              .parent = bar_});
  ui_.button(Icon::hint, {.at = {114, 3},
                          .keys = {Key::h, Key::pad_y},
                          .on_tap = actions.hint,
                          .tag = "hint",
                          .parent = bar_})
      .set_enabled(actions.hint != nullptr);
  rewind_ = ui_.button(Icon::rewind, {.at = {216, 3}, .tag = "rewind", .parent = bar_});
  ui_.button(Icon::retry, {.at = {318, 3},
                           .keys = {Key::r, Key::pad_x},
                           .on_tap = actions.retry,
                           .tag = "retry",
                           .parent = bar_});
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
  const Label title = scene_.label(
      {.text = one_line(level.author.empty() || level.title.empty()
                            ? level.title
                            : level.title + puzzle_.game.translate(", by ") + level.author),
       .at = {field_.center().x, (static_cast<float>(row) + 0.5F) * puzzle_.rules.grid.cell.y},
       .font_size = 44,
       .color = puzzle_.theme.ink,
       .outline = {puzzle_.theme.paper, 8},
       .verbatim = puzzle_.entries[puzzle_.index].key.empty(),
       .z = 3});
  fit_width(title, field_.size().x - 40);
  title.run(act::sequence({act::delay(1.6F), act::fade_to(0, 0.6F), act::remove()}));
}

void PlayHud::fit() {
  const Rect safe = puzzle_.game.safe_area();
  const float scale = std::min(1.0F, safe.size().x / bar_size.x);
  const float strip = bar_size.y * scale;
  const Rect room{safe.min + Vec2{10, 8}, safe.max - Vec2{10, strip}};
  ui_.frame(field_, room);
  const Camera camera = scene_.camera();
  bar_.set_scale(scale);
  bar_.teleport(room.center() + Vec2{0, (field_.size().y * camera.zoom() + strip) / 2});
  keys_.set_visible(camera.world_to_screen(keys_.bounds().max).x + 20 < safe.max.x);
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
  // After a loss the rewind button is highlighted, as the alternative to retrying.
  rewind_.face().set_color(lost || rewinding ? puzzle_.theme.star : puzzle_.theme.paper);
}

}  // namespace tumble::kit
