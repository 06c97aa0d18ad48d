#include "kit/themed_ui.hpp"

#include "core/utf8.hpp"

namespace tumble::kit {
namespace {

Label add_line(const ThemedUi& ui, LabelDef def, float width) {
  def.text = one_line(def.text);
  def.color = ui.theme.ink;
  Label label = ui.scene.label(def);
  def.verbatim ? fit_words(label, width) : fit_width(label, width);
  return label;
}

}  // namespace

std::vector<Vec2> star_outline(float radius) {
  std::vector<Vec2> points(10);
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = direction(90 + 36 * static_cast<float>(i)) * (i % 2 == 0 ? radius : 0.52F * radius);
  return points;
}

std::string one_line(std::string_view text) {
  std::string line;
  while (!text.empty()) {
    const char32_t c = utf8::take(text);
    const bool controls = c < 0x20 || (c >= 0x7f && c < 0xa0) || (c >= 0x2028 && c <= 0x202e);
    utf8::append(line, controls ? U' ' : c);
  }
  return line;
}

void fit_width(const Node& label, float width) {
  label.set_scale(std::min(1.0F, width / std::max(1.0F, label.size().x)));
}

void fit_words(const Label& label, float width) {
  constexpr float least_line_height = 32;
  const float widest = width * std::max(1.0F, label.size().y / least_line_height);
  const std::string whole = label.text();
  for (auto kept = static_cast<int>(utf8::length(whole)); label.size().x > widest && kept > 1;) {
    kept = std::min(kept - 1, static_cast<int>(static_cast<float>(kept) * widest / label.size().x));
    label.set_text(std::string{utf8::part(whole, 0, kept)} + "…");
  }
  fit_width(label, width);
}

void show_to_keyboards(const Game& game, Scene& scene, const Node& node) {
  node.set_visible(!game.preferences().is_touch_screen);
  node.own(scene.on_key([node](Key key, bool /*down*/) {
    if (key != Key::back) node.set_visible(true);
  }));
}

Vec2 ThemedUi::fit_page(const Node& page) const {
  constexpr float lowest = 600;
  const Rect safe = game.safe_area();
  const float scale = std::min({1.0F, safe.size().x / page_width, safe.size().y / lowest});
  page.teleport(safe.center());
  page.set_scale(scale);
  return safe.size() / scale / 2;
}

Button ThemedUi::button(ButtonDef def) const {
  def.color = def.color.value_or(theme.paper);
  def.ink = theme.ink;
  if (def.on_tap) {
    def.on_tap = [ui = *this, action = def.on_tap] {
      ui.play(ui.theme.tap_sound);
      action();
    };
  }
  return theme.button ? theme.button(scene, def) : scene.button(def);
}

Button ThemedUi::button(Icon icon, ButtonDef def) const {
  def.size = def.size.value_or(Vec2{88, 84});
  Button made = button(def);
  add_icon(scene, theme, icon, made.face());
  return made;
}

Node ThemedUi::icon(Icon icon, const Node& parent, Vec2 at) const {
  Node group = scene.group({.at = at, .parent = parent});
  add_icon(scene, theme, icon, group);
  return group;
}

Node ThemedUi::card(const Node& parent, Vec2 at, Vec2 size) const {
  if (theme.card) return theme.card(scene, parent, at, size);
  return scene.rect({.at = at,
                     .size = size,
                     .corner_radius = 24,
                     .color = theme.paper,
                     .outline = {theme.ink, 4},
                     .parent = parent});
}

Label ThemedUi::text(const Node& parent, Vec2 at, const std::string& words, float size, float width,
                     Align align) const {
  return add_line(
      *this, {.text = words, .at = at, .font_size = size, .align = align, .parent = parent}, width);
}

Label ThemedUi::quote(const Node& parent, Vec2 at, const std::string& words, float size,
                      float width, Align align) const {
  return add_line(*this,
                  {.text = words,
                   .at = at,
                   .font_size = size,
                   .align = align,
                   .verbatim = true,
                   .parent = parent},
                  width);
}

Node ThemedUi::star(const Node& parent, Vec2 at, float radius, bool filled) const {
  const std::vector<Vec2> points = star_outline(radius);
  const float edge = 1.2F + radius / 14;
  scene.polygon({.at = at,
                 .points = points,
                 .color = theme.paper,
                 .outline = {lerp(theme.paper, theme.ink, 0.4F), edge},
                 .parent = parent});
  Node filling = scene.polygon({.at = at,
                                .points = points,
                                .color = theme.star,
                                .outline = {theme.ink, edge},
                                .parent = parent});
  filling.set_scale(filled ? 1 : 0);
  return filling;
}

Node ThemedUi::stars(const Node& parent, Vec2 at, float radius, int filled) const {
  Node row = scene.group({.at = at, .parent = parent});
  for (int i = 0; i < 3; ++i)
    star(row, {static_cast<float>(i - 1) * 2.24F * radius, 0}, radius, i < filled);
  return row;
}

Node ThemedUi::key_card(const Node& parent, Vec2 top, std::span<const KeyRow> rows) const {
  const Vec2 size{380, 160 + 60 * rows.size()};
  Node keys = card(parent, top - Vec2{0, size.y / 2}, size);
  text(keys, {0, size.y / 2 - 70}, "Keys", 44, size.x);
  float y = size.y / 2 - 150;
  for (const auto& [what, key] : rows) {
    text(keys, {-150, y}, what, 32, 150, Align::left);
    text(keys, {150, y}, key, 32, 140, Align::right).set_opacity(0.7F);
    y -= 60;
  }
  keys.set_tag("keys");
  show_to_keyboards(game, scene, keys);
  return keys;
}

Marker ThemedUi::backdrop(Vec2 cell) const {
  if (Marker own = theme.backdrop ? theme.backdrop(scene, cell) : nullptr) return own;
  const auto marks = std::make_shared<std::vector<Mark>>();
  const auto draw = [marks, cell, safe = theme.onward, conflict = theme.warning](Pen& pen) {
    for (const auto& [at, size, is_conflict] : *marks) {
      pen.rect({Vec2{at.x, at.y} * cell, Vec2{at.x + size.x, at.y + size.y} * cell},
               (is_conflict ? conflict : safe).faded(0.35F));
    }
  };
  scene.canvas({.draw = draw, .z = -60});
  return [marks](std::span<const Mark> given) { marks->assign(given.begin(), given.end()); };
}

Node ThemedUi::field(const Node& parent, Rect area) const {
  return scene.rect({.at = area.center(),
                     .size = area.size(),
                     .corner_radius = 14,
                     .color = theme.paper.faded(0.55F),
                     .outline = {theme.ink.faded(0.16F), 3},
                     .z = -50,
                     .parent = parent});
}

Dialog ThemedUi::dialog(DialogDef def) const {
  def.color = theme.onward;
  def.ink = theme.ink;
  def.on_choice = [ui = *this, action = def.on_choice](int choice) {
    ui.play(ui.theme.tap_sound);
    if (action) action(choice);
  };
  return scene.dialog(def);
}

Node ThemedUi::notice(const std::string& words, float height, const ButtonDef& action) const {
  constexpr float button_room = 180;
  const float aside = action.on_tap ? button_room : 0;
  Node strip =
      scene.rect({.corner_radius = 26, .color = theme.ink, .z = 50, .parent = scene.hud()});
  const Label label = scene.label({.text = one_line(words),
                                   .at = {-aside / 2, 0},
                                   .font_size = 32,
                                   .wrap = 640 - aside,
                                   .color = theme.paper,
                                   .tag = "toast text",
                                   .parent = strip});
  strip.set_size(label.size() + Vec2{56 + aside, action.on_tap ? 72 : 36});
  strip.dock(height < 0 ? Dock::top : Dock::bottom, std::abs(height));
  if (action.on_tap) {
    button({.text = action.text,
            .at = {(strip.size().x - button_room) / 2, 3},
            .size = Vec2{150, 84},
            .font_size = 34,
            .color = theme.star,
            .on_tap = action.on_tap,
            .tag = action.tag,
            .parent = strip});
  }
  return strip;
}

void ThemedUi::toast(const std::string& words, float height) const {
  scene.find("toast").remove();
  const Node strip = notice(words, height, {});
  strip.set_tag("toast");
  const float seconds = 1.6F + 0.045F * static_cast<float>(words.size());
  strip.set_opacity(0);
  strip.run(act::sequence(
      {act::fade_to(1, 0.12F), act::delay(seconds), act::fade_to(0, 0.3F), act::remove()}));
}

void ThemedUi::frame(Rect world, Rect screen) const {
  const Vec2 room = screen.size() / world.size();
  const Camera camera = scene.camera();
  camera.set_zoom(std::clamp(std::min(room.x, room.y), 0.01F, 100.0F));
  camera.teleport(camera.position() + world.center() - camera.screen_to_world(screen.center()));
}

void ThemedUi::play(const std::string& sound, float pitch) const {
  if (!sound.empty()) game.audio().play(sound, {.pitch = pitch});
}

}  // namespace tumble::kit
