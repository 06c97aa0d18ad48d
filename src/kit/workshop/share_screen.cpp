#include <tumble/core/error.hpp>
#include <tumble/levels/link.hpp>

#include "kit/workshop/page_parts.hpp"
#include "kit/workshop/qr_code.hpp"
#include "platform/system_request.hpp"

namespace tumble::kit {
namespace {

using Request = Workshop::State::Request;

constexpr const char* picture_name = "level picture";
/// The picture's aspect is 5 to 4, which is what chat programs crop to.
constexpr Vec2 picture_size{400, 320};
constexpr float picture_resolution = 2.5F;
constexpr std::uint32_t paper_layer = 1;
constexpr std::uint32_t level_layer = 2;

/// The height of the picture and the buttons beside it, and of the link's field below them.
constexpr float offer_height = 450;
constexpr float caption_height = 56;

/// Makes the picture to be shared. The level is on a layer that only a second camera sees, and that
/// camera draws to an image, without the controls.
void make_picture(const ThemedUi& ui, const WorkshopGame& workshop_game, const Level& level) {
  Scene& scene = ui.scene;
  const Node subject = scene.group();
  subject.set_layers(level_layer);
  scene.camera().set_layers(paper_layer);
  workshop_game.def.draw(scene, subject, level);

  const Rect framing = framing_of(workshop_game, level, picture_size);
  scene
      .add_camera({.at = framing.center(),
                   .zoom = picture_size.x / framing.size().x,
                   .viewport = {{}, picture_size},
                   .background = ui.theme.paper,
                   .layers = paper_layer | level_layer,
                   .image = picture_name,
                   .resolution = picture_resolution})
      .set_tag("picture camera");
}

void add_picture(const ThemedUi& ui, const Node& page, Vec2 at) {
  Scene& scene = ui.scene;
  const Node frame = scene.rect({.at = at,
                                 .size = picture_size + Vec2{8, 8},
                                 .corner_radius = 6,
                                 .color = ui.theme.ink,
                                 .parent = page});
  scene.sprite({.image = picture_name, .size = picture_size, .parent = frame});
}

void add_actions(Workshop::State& workshop, const ThemedUi& ui, const Node& page,
                 const std::string& link) {
  const auto add = [&](const char* text, float y, Color color, std::function<void()> action) {
    return ui.button({.text = text,
                      .at = {222, y},
                      .size = Vec2{268, 94},
                      .font_size = 36,
                      .color = color,
                      .on_tap = std::move(action),
                      .tag = text,
                      .parent = page});
  };
  const Level& level = ui.scene.arguments<SavedLevel>().level;
  constexpr const char* failure = "That did not work: select the link, and copy it";
  add("Send", 174, ui.theme.onward, [&workshop, &level, link] {
    workshop.await(Request::send, failure);
    workshop.game.share(link, {title_of(workshop.game, level), picture_name});
  }).focus();
  add("Copy link", 60, ui.theme.paper, [&workshop, link] {
    workshop.await(Request::send, failure);
    workshop.game.copy(link);
  });
  add("Save picture", -54, ui.theme.paper, [&workshop, &level] {
    workshop.await(Request::download, "The picture could not be saved");
    workshop.game.download_picture(file_name_of(level.title, ".png"), picture_name);
  });
}

void add_link(const ThemedUi& ui, const Node& page, const std::string& link) {
  Scene& scene = ui.scene;
  const auto field = std::make_shared<TextField>();
  const auto keep_whole = [field, link](const std::string& /*changed*/) { field->set_text(link); };
  *field = scene.text_field({.text = link,
                             .max_length = 2 * longest_link,
                             .at = {0, -164},
                             .width = 712,
                             .font_size = 32,
                             .color = ui.theme.star,
                             .ink = ui.theme.ink,
                             .on_change = keep_whole,
                             .tag = "link",
                             .parent = page});
}

void add_code(const ThemedUi& ui, const Node& page, Vec2 at, float side, const std::string& link) {
  if (add_qr_code(ui.scene, page, at, side, link, ui.theme.ink).alive()) return;
  ui.scene.label({.text = "This link is too long for a QR code,\nso send it as text.",
                  .at = at,
                  .font_size = 34,
                  .color = ui.theme.ink.faded(0.75F),
                  .parent = page});
}

void fill_share_page(Workshop::State& workshop, const ThemedUi& ui, const Node& page, Vec2 half) {
  const WorkshopGame& workshop_game = *ui.scene.arguments<SavedLevel>().workshop_game;
  const Level& level = ui.scene.arguments<SavedLevel>().level;
  add_header(ui, page, half, title_of(workshop.game, level),
             [&workshop] { workshop.game.pop(onward_fade); });
  const float top = half.y - header_height;
  const bool is_beside = is_sideways(half);
  const float beside = std::min(2 * half.x - page_width - 20, top + half.y - caption_height);
  const float side =
      std::clamp(is_beside ? beside : top + half.y - offer_height - caption_height, 100.0F, 712.0F);
  const Vec2 code = is_beside ? Vec2{page_width / 2, (top - half.y + caption_height) / 2}
                              : Vec2{0, (top - offer_height - half.y + caption_height) / 2};
  const Node offer =
      ui.scene.group({.at = is_beside ? Vec2{-side / 2, code.y} : Vec2{0, top - offer_height / 2},
                      .parent = page});
  add_picture(ui, offer, {-152, 57});
  try {
    const std::string link = write_link(level, workshop_game.rules, workshop.address);
    add_actions(workshop, ui, offer, link);
    add_link(ui, offer, link);
    add_code(ui, page, code, side, link);
    const char* note = workshop.address.empty() && !platform::shares_pictures()
                           ? "A friend pastes this code into the game."
                           : "Whoever opens it sees that it can be won.";
    const Label caption = ui.text(page, code - Vec2{0, (side + caption_height) / 2}, note, 28,
                                  is_beside ? side : 700);
    caption.set_opacity(0.75F);
    caption.set_tag("caption");
    workshop.game.probes()["link"] = link;
  } catch (const InputError& error) {
    ui.text(offer, {0, -200}, formatted("It cannot be shared: {}", error.what()), 32, 700);
  }
}

}  // namespace

void show_share(Workshop::State& workshop, Scene& scene) {
  const ThemedUi ui = workshop.ui(scene);
  const auto& kept = scene.arguments<SavedLevel>();
  ui.backdrop(kept.workshop_game->rules.grid.cell);
  make_picture(ui, *kept.workshop_game, kept.level);
  add_page(ui, [&workshop, ui](const Node& page, Vec2 half) {
    fill_share_page(workshop, ui, page, half);
  });
  scene.on_enter([&workshop] { workshop.game.probes()["phase"] = "sharing"; });
  // A toast lies over the title, which is all that it can cover without harm.
  workshop.report_requests(scene, -16);
}

}  // namespace tumble::kit
