#include "arcade/home.hpp"

#include <utility>

#include "arcade/bunting.hpp"
#include "look/menu.hpp"
#include "look/palette.hpp"
#include "look/paper.hpp"
#include "look/settings.hpp"

namespace arcade {
namespace {

using tumble::Button;
using tumble::Node;
using tumble::Rect;
using tumble::Vec2;

/// The room that the hanging name takes at the top, and the buttons at the foot, in design pixels.
constexpr float name_height = 220;
constexpr float foot_height = 186;
constexpr float card_gap = 20;

/// Returns the box of each game's card. On a wide screen they form one row. On a tall one, the
/// middle card is a banner between two pairs.
Rect card_box(int place, Rect room) {
  const Vec2 size = room.size();
  if (size.x > 1.5F * size.y) {
    const float pitch = std::min(440.0F, (size.x - card_gap) / 5);
    return Rect::around(room.center() + Vec2{pitch * static_cast<float>(place - 2), 0},
                        {pitch - card_gap, std::min(size.y, 1.4F * pitch)});
  }
  const float width = std::min(size.x - 54, 900.0F);
  const float banner = std::max(150.0F, 0.19F * size.y);
  if (place == 2) return Rect::around(room.center(), {width, banner});
  const Vec2 card = (Vec2{width, size.y - banner - card_gap} - Vec2{card_gap, card_gap}) / 2;
  const Vec2 way{place % 3 == 0 ? -1 : 1, place < 2 ? 1 : -1};
  return Rect::around(room.center() + way * (Vec2{width, size.y} - card) / 2, card);
}

void hold_still(const Node& node) {
  node.stop_actions();
  for (const Node& child : node.children()) hold_still(child);
}

Button add_choice(tumble::Game& game, tumble::Scene& scene, Home& home, tumble::ButtonDef def) {
  def.on_tap = [&game, &home, tag = def.tag, action = def.on_tap] {
    home.last = tag;
    game.audio().play(look::tap_sound);
    action();
  };
  Button button = look::add_button(scene, def);
  if (def.tag == home.last) button.focus();
  return button;
}

Button add_game(tumble::Game& game, tumble::Scene& scene, Home& home, const Entry& entry,
                Rect box) {
  Button card = add_choice(game, scene, home,
                           {.at = box.center(),
                            .size = box.size(),
                            .color = look::white,
                            .on_tap = [&entry] { entry.start(std::nullopt, false); },
                            .tag = entry.name,
                            .parent = scene.hud()});
  const Node face = card.face();
  const Vec2 half = box.size() / 2;
  const bool is_banner = half.x > 2 * half.y;
  const Rect picture{is_banner ? Vec2{18, 20} - half : Vec2{18 - half.x, 128 - half.y},
                     is_banner ? Vec2{-30, half.y - 18} : half - Vec2{18, 18}};
  scene.rect({.at = picture.center(),
              .size = picture.size(),
              .corner_radius = 18,
              .color = lerp(look::white, entry.color, 0.28F),
              .parent = face});
  const Node emblem = scene.group({.at = picture.center() - Vec2{0, 3}, .parent = face});
  emblem.set_scale(
      std::min(picture.size().y / (is_banner ? 255.0F : 305.0F), picture.size().x / 300));
  entry.add_emblem(scene, emblem);
  if (look::is_calm(game)) emblem.on_tick([emblem] { hold_still(emblem); });
  const float widest_text = (is_banner ? half.x : 2 * half.x) - 40;
  const Vec2 words = is_banner ? Vec2{half.x / 2 - 10, 26} : Vec2{0, 92 - half.y};
  const auto add_text = [&](const std::string& text, float drop, float size) {
    const tumble::Label label = scene.label({.text = text,
                                             .at = words - Vec2{0, drop},
                                             .font_size = size,
                                             .color = look::ink,
                                             .parent = face});
    tumble::kit::fit_width(label, widest_text);
    return label;
  };
  add_text(entry.title, 0, 44);
  const auto about = [&entry] {
    const std::string progress = entry.progress();
    return progress.empty() ? entry.about : progress;
  };
  const tumble::Label label = add_text(about(), 48, 28);
  label.set_opacity(0.8F);
  label.own(game.on_saved_elsewhere([label, about, widest_text](const std::string& /*key*/) {
    label.set_text(about());
    tumble::kit::fit_width(label, widest_text);
  }));
  return card;
}

Node add_foot(tumble::Game& game, tumble::Scene& scene, Home& home) {
  Node foot = scene.group({.parent = scene.hud()});
  const auto add = [&](const char* text, const char* tag, float x, float width, tumble::Color color,
                       const std::function<void()>& action) {
    add_choice(game, scene, home,
               {.text = text,
                .at = {x, 0},
                .size = Vec2{width, 108},
                .font_size = 36,
                .color = color,
                .on_tap = action,
                .tag = tag,
                .parent = foot});
  };
  add("Make a level", "make", -214, 268, look::yellow, home.make);
  add("My levels", "levels", 39, 210, look::white, home.show_levels);
  add("Settings", "settings", 253, 190, look::white, home.show_settings);
  return foot;
}

}  // namespace

void show_home(tumble::Game& game, tumble::Scene& scene, Home& home) {
  game.probes() = {{"phase", "home"}};
  look::play_music(game, "look/music.ogg");
  look::add_paper(scene, {});
  hang_name(game, scene);
  if (home.last.empty()) home.last = home.entries.front().name;
  const auto arrange = [&game, &scene, &home, &nodes = scene.keep<std::vector<Node>>()] {
    const Rect safe = game.safe_area();
    // A low screen has a smaller name and less room round its buttons.
    const float scale = std::clamp(safe.size().y / 1100, 0.7F, 1.0F);
    const tumble::Camera camera = scene.camera();
    camera.set_zoom(scale);
    camera.teleport(camera.position() + Vec2{375, 1334} -
                    camera.screen_to_world({safe.center().x, safe.max.y}));
    const Rect room{safe.min + Vec2{0, foot_height * scale + 6},
                    safe.max - Vec2{0, name_height * scale}};
    for (const Node& node : std::exchange(nodes, {})) node.remove();
    for (const Entry& entry : home.entries)
      nodes.push_back(
          add_game(game, scene, home, entry, card_box(static_cast<int>(nodes.size()), room)));
    nodes.emplace_back(add_foot(game, scene, home))
        .teleport({safe.center().x, safe.min.y + foot_height * scale / 2 + 8});
  };
  arrange();
  scene.on_resize(arrange);
}

}  // namespace arcade
