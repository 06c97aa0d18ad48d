#include <tumble/core/error.hpp>
#include <tumble/levels/link.hpp>

#include "app/game_state.hpp"
#include "kit/workshop/pictures.hpp"
#include "kit/workshop/qr_code.hpp"

namespace tumble::kit {
namespace {

using platform::Errand;

constexpr const char* picture_name = "level picture";
/// 5 to 4, as chat programs crop a picture.
constexpr Vec2 picture_size{400, 320};
constexpr float picture_resolution = 2.5F;
constexpr std::uint32_t paper_layer = 1;
constexpr std::uint32_t level_layer = 2;

/// Only a second camera sees the level, and it sees no controls.
void add_picture(const Parts& parts, const Node& page, Vec2 at, const Craft& craft,
                 const Level& level) {
  Scene& scene = parts.scene;
  const Node subject = scene.group();
  subject.set_layers(level_layer);
  scene.camera().set_layers(paper_layer);
  craft.def.draw(scene, subject, level);

  const Rect framing = framing_of(craft, level, picture_size);
  scene
      .add_camera({.at = framing.center(),
                   .zoom = picture_size.x / framing.size().x,
                   .viewport = {{}, picture_size},
                   .background = parts.theme.paper,
                   .layers = paper_layer | level_layer,
                   .image = picture_name,
                   .resolution = picture_resolution})
      .set_tag("picture camera");
  const Node frame = scene.rect({.at = at,
                                 .size = picture_size + Vec2{8, 8},
                                 .corner_radius = 6,
                                 .color = parts.theme.ink,
                                 .parent = page});
  scene.sprite({.image = picture_name, .size = picture_size, .parent = frame});
}

void add_actions(Workshop::State& shop, const Parts& parts, const Node& page,
                 const std::string& link) {
  const auto add = [&](const char* text, float y, Color color, std::function<void()> action) {
    return parts.button({.text = text,
                         .at = {222, y},
                         .size = Vec2{268, 94},
                         .font_size = 36,
                         .color = color,
                         .on_tap = std::move(action),
                         .tag = text,
                         .parent = page});
  };
  const auto send = [&shop, link](Errand::Kind kind) {
    return [&shop, link, kind] {
      shop.run({kind, link, title_of(shop.game, shop.shared.level),
                kind == Errand::share ? picture_name : ""},
               "That did not work: select the link, and copy it");
    };
  };
  add("Send", 502, parts.theme.onward, send(Errand::share)).focus();
  add("Copy link", 388, parts.theme.paper, send(Errand::copy));
  add("Save picture", 274, parts.theme.paper,
      [&shop, name = file_name_of(shop.shared.level.title, ".png")] {
        GameState& game = GameState::of(shop.game);
        shop.last_errand = Errand::download;
        shop.errand_failure = "The picture could not be saved";
        if (!game.replaying) game.to_capture.push_back({name, picture_name, true});
      });
}

void add_link(const Parts& parts, const Node& page, const std::string& link) {
  Scene& scene = parts.scene;
  auto& field = scene.keep<TextField>();
  const auto keep_whole = [&field, link](const std::string& /*changed*/) { field.set_text(link); };
  field = scene.text_field({.text = link,
                            .max_length = 2 * longest_link,
                            .at = {0, 164},
                            .width = 712,
                            .font_size = 32,
                            .color = parts.theme.star,
                            .ink = parts.theme.ink,
                            .on_change = keep_whole,
                            .tag = "link",
                            .parent = page});
  if (add_qr_code(scene, page, {0, -250}, 712, link, parts.theme.ink).alive()) return;
  scene.label({.text = "This link is too long for a QR code,\nso send it as text.",
               .at = {0, -40},
               .font_size = 34,
               .color = parts.theme.ink.faded(0.75F),
               .parent = page});
}

}  // namespace

void show_share(Workshop::State& shop, Scene& scene) {
  const Parts parts = shop.parts(scene);
  const Craft& craft = *shop.shared.craft;
  const Level& level = shop.shared.level;
  parts.backdrop(craft.rules.grid.cell);
  const Node page = add_fixed_page(parts);
  add_header(parts, page, 611, shortened(title_of(shop.game, level), 40),
             [&shop] { shop.game.pop(onward_fade); });
  add_picture(parts, page, {-152, 385}, craft, level);
  scene.on_enter([&shop] { shop.game.state()["phase"] = "sharing"; });
  try {
    const std::string link = write_link(level, craft.rules, shop.address);
    add_actions(shop, parts, page, link);
    add_link(parts, page, link);
    const char* note = shop.address.empty() && !platform::shares_pictures()
                           ? "A friend pastes this code into the game."
                           : "Whoever opens it sees that it can be won.";
    parts.text(page, {0, -636}, note, 28, 700).set_opacity(0.75F);
    shop.hear_errands(scene, 20);
    shop.game.state()["link"] = link;
  } catch (const InputError& error) {
    parts.text(page, {0, 100}, formatted("It cannot be shared: {}", error.what()), 32, 700);
  }
}

}  // namespace tumble::kit
