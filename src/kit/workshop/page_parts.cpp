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
  constexpr float width_round_hero = 640;
  const Grid& grid = workshop_game.rules.grid;
  const Rect field = field_of(grid, level);
  const Vec2 room = field.size() / size;
  float scale = std::min({room.x, room.y, width_round_hero / size.x});
  const auto hero = std::find_if(level.pieces.begin(), level.pieces.end(), [&](const Piece& piece) {
    return piece.type == workshop_game.def.hero;
  });
  Rect subject = field;
  if (hero != level.pieces.end()) {
    subject = grid.area_of(*hero);
  } else if (level.pieces.empty()) {
    scale = std::min(room.x, room.y);
  } else {
    subject = grid.area_of(level.pieces[0]);
    for (const Piece& piece : level.pieces) {
      const Rect area = grid.area_of(piece);
      subject = subject.including(area.min).including(area.max);
      for (const Vec2 point : piece.points) subject = subject.including(area.min + point);
    }
    const Vec2 needed = subject.grown(grid.cell.x / 2).clipped_to(field).size() / size;
    scale = std::max({scale, needed.x, needed.y});
  }
  // The frame stays inside the field. Along an axis on which it is larger, it is centred on the
  // field.
  const Vec2 spare = (field.size() - size * scale) / 2;
  const Vec2 play{std::max(spare.x, 0.0F), std::max(spare.y, 0.0F)};
  return Rect::around(Rect::around(field.center(), play * 2).nearest(subject.center()),
                      size * scale);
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

void add_header(const ThemedUi& ui, const Node& page, float y, const std::string& title,
                const std::function<void()>& on_back) {
  if (on_back) {
    ui.button(Icon::back, {.at = {-312, y},
                           .keys = {Key::escape, Key::pad_b},
                           .on_tap = on_back,
                           .tag = "leave",
                           .parent = page});
  }
  ui.quote(page, {0, y}, title, 56, 510);
}

Node add_fixed_page(const ThemedUi& ui) {
  Node page = ui.scene.group({.parent = ui.scene.hud()});
  const auto fit = [&game = ui.game, page] {
    const Vec2 room = game.safe_area().size() / Vec2{page_width, 1334};
    page.set_scale(std::min(room.x, room.y));
    page.teleport(game.safe_area().center());
  };
  fit();
  ui.scene.on_resize(fit);
  return page;
}

void add_tall_page(const ThemedUi& ui, std::function<void(const Node&, float)> fill) {
  auto build = [ui, fill = std::move(fill), page = Node{}]() mutable {
    constexpr float lowest = 600;
    const Rect safe = ui.game.safe_area();
    const float scale = std::min({1.0F, safe.size().x / page_width, safe.size().y / lowest});
    page.remove();
    page = ui.scene.group({.at = safe.center(), .parent = ui.scene.hud()});
    page.set_scale(scale);
    fill(page, safe.size().y / scale);
  };
  build();
  ui.scene.on_resize(build);
}

}  // namespace tumble::kit
