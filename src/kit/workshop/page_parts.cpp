#include "kit/workshop/page_parts.hpp"

namespace tumble::kit {

Node add_thumbnail(const ThemedUi& ui, const Node& parent, Vec2 at, Vec2 size,
                   const WorkshopGame& workshop_game, const Level& level) {
  const Rect field = field_of(workshop_game.rules.grid, level);
  const Vec2 room = size / field.size();
  const float scale = std::min(room.x, room.y);
  Node frame = ui.scene.rect({.at = at,
                              .size = field.size() * scale + Vec2{4, 4},
                              .corner_radius = 6,
                              .color = ui.theme.paper,
                              .outline = {ui.theme.ink.faded(0.5F), 2.5F},
                              .parent = parent});
  const Node window = ui.scene.group({.size = field.size() * scale, .parent = frame});
  window.set_clips(true);
  const Node holder = ui.scene.group({.at = -field.center() * scale, .parent = window});
  holder.set_scale(scale);
  workshop_game.def.draw(ui.scene, holder, level);
  return frame;
}

Rect framing_of(const WorkshopGame& workshop_game, const Level& level, Vec2 size) {
  constexpr float least_width = 640;
  const Grid& grid = workshop_game.rules.grid;
  const WorkshopGameDef& def = workshop_game.def;
  const Rect field = field_of(grid, level);
  const Vec2 room = field.size() / size;
  const auto is_ground = [&def](const Piece& piece) {
    return def.is_painted && def.is_painted(piece);
  };
  const bool is_all_ground = std::all_of(level.pieces.begin(), level.pieces.end(), is_ground);
  std::optional<Rect> subject;
  std::optional<Vec2> hero;
  for (const Piece& piece : level.pieces) {
    if (is_ground(piece) && !is_all_ground) continue;
    const Rect area = grid.area_of(piece);
    subject = subject.value_or(area).including(area.min).including(area.max);
    for (const Vec2 point : piece.points) subject = subject->including(area.min + point);
    if (!hero && piece.type == def.hero) hero = area.center();
  }
  if (!subject) return Rect::around(field.center(), size * std::min(room.x, room.y));
  const Rect needed = subject->grown(grid.cell.x / 2).clipped_to(field);
  const Vec2 frame = size * std::max({std::min({room.x, room.y, least_width / size.x}),
                                      needed.size().x / size.x, needed.size().y / size.y});
  // The frame stays inside the field. Along an axis on which it is larger, it is centred on the
  // field.
  const auto play = [](Rect rect, Vec2 spare) {
    return Rect::around(rect.center(), {std::max(spare.x, 0.0F), std::max(spare.y, 0.0F)});
  };
  const Vec2 wanted = play(needed, frame - needed.size()).nearest(hero.value_or(needed.center()));
  return Rect::around(play(field, field.size() - frame).nearest(wanted), frame);
}

Node add_badge(const ThemedUi& ui, const Node& parent, Vec2 at, float width,
               const WorkshopGame& workshop_game, const Level& level,
               const std::optional<int>& stars, const std::string& reason) {
  const Theme& theme = ui.theme;
  const Color color = stars ? theme.onward : theme.warning;
  Node plate = ui.scene.rect({.at = at,
                              .size = {width, 150},
                              .corner_radius = 22,
                              .color = lerp(theme.paper, color, 0.3F),
                              .outline = {lerp(color, theme.ink, 0.35F), 4},
                              .tag = "badge",
                              .parent = parent});
  const Node seal = ui.scene.circle({.at = {66 - width / 2, 0},
                                     .radius = 42,
                                     .color = color,
                                     .outline = {theme.ink, 4},
                                     .parent = plate});
  stars ? ui.icon(Icon::tick, seal, {}) : ui.text(seal, {}, "?", 60, 60);
  const float left = 128 - width / 2;
  const float room = width - 150;
  ui.text(plate, {left, 36}, stars ? "Verified: can be won" : "Unverified", 46, room, Align::left)
      .set_tag("verdict");
  if (stars) ui.stars(plate, {left + 72, -30}, 22, *stars);
  const std::string about = !stars                          ? reason
                            : workshop_game.def.about_proof ? workshop_game.def.about_proof(level)
                                                            : "replayed on this device";
  const float indent = stars ? 160 : 0;
  ui.scene.label({.text = shortened(ui.game.translate(about), 80),
                  .at = {left + indent, -30},
                  .font_size = 26,
                  .align = Align::left,
                  .wrap = room - indent,
                  .color = theme.ink,
                  .tag = "about proof",
                  .parent = plate});
  return plate;
}

void add_header(const ThemedUi& ui, const Node& page, Vec2 half, const std::string& title,
                const std::function<void()>& on_back) {
  const float y = half.y - header_height / 2;
  if (on_back) {
    ui.button(Icon::back, {.at = {57 - half.x, y},
                           .keys = {Key::escape, Key::pad_b},
                           .on_tap = on_back,
                           .tag = "leave",
                           .parent = page});
  }
  ui.quote(page, {0, y}, title, 56, 2 * half.x - 240).set_tag("title");
}

void add_page(const ThemedUi& ui, std::function<void(const Node&, Vec2)> fill) {
  auto build = [ui, fill = std::move(fill), page = Node{}]() mutable {
    page.remove();
    page = ui.scene.group({.parent = ui.scene.hud()});
    fill(page, ui.fit_page(page));
  };
  build();
  ui.scene.on_resize(build);
}

}  // namespace tumble::kit
