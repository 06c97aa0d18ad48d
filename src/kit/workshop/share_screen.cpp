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

/// Adds the picture to be shared. The level is on a layer that only a second camera sees, and that
/// camera draws to an image, without the controls.
void add_picture(const ThemedUi& ui, const Node& page, Vec2 at, const WorkshopGame& workshop_game,
                 const Level& level) {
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
  add("Send", 502, ui.theme.onward, [&workshop, &level, link] {
    workshop.await(Request::send, failure);
    workshop.game.share(link, {title_of(workshop.game, level), picture_name});
  }).focus();
  add("Copy link", 388, ui.theme.paper, [&workshop, link] {
    workshop.await(Request::send, failure);
    workshop.game.copy(link);
  });
  add("Save picture", 274, ui.theme.paper, [&workshop, &level] {
    workshop.await(Request::download, "The picture could not be saved");
    workshop.game.download_picture(file_name_of(level.title, ".png"), picture_name);
  });
}

void add_link(const ThemedUi& ui, const Node& page, const std::string& link) {
  Scene& scene = ui.scene;
  auto& field = scene.keep<TextField>();
  const auto keep_whole = [&field, link](const std::string& /*changed*/) { field.set_text(link); };
  field = scene.text_field({.text = link,
                            .max_length = 2 * longest_link,
                            .at = {0, 164},
                            .width = 712,
                            .font_size = 32,
                            .color = ui.theme.star,
                            .ink = ui.theme.ink,
                            .on_change = keep_whole,
                            .tag = "link",
                            .parent = page});
  if (add_qr_code(scene, page, {0, -250}, 712, link, ui.theme.ink).alive()) return;
  scene.label({.text = "This link is too long for a QR code,\nso send it as text.",
               .at = {0, -40},
               .font_size = 34,
               .color = ui.theme.ink.faded(0.75F),
               .parent = page});
}

}  // namespace

void show_share(Workshop::State& workshop, Scene& scene) {
  const ThemedUi ui = workshop.ui(scene);
  const WorkshopGame& workshop_game = *scene.arguments<SavedLevel>().workshop_game;
  const Level& level = scene.arguments<SavedLevel>().level;
  ui.backdrop(workshop_game.rules.grid.cell);
  const Node page = add_fixed_page(ui);
  add_header(ui, page, 611, shortened(title_of(workshop.game, level), 40),
             [&workshop] { workshop.game.pop(onward_fade); });
  add_picture(ui, page, {-152, 385}, workshop_game, level);
  scene.on_enter([&workshop] { workshop.game.probes()["phase"] = "sharing"; });
  try {
    const std::string link = write_link(level, workshop_game.rules, workshop.address);
    add_actions(workshop, ui, page, link);
    add_link(ui, page, link);
    const char* note = workshop.address.empty() && !platform::shares_pictures()
                           ? "A friend pastes this code into the game."
                           : "Whoever opens it sees that it can be won.";
    ui.text(page, {0, -636}, note, 28, 700).set_opacity(0.75F);
    workshop.report_requests(scene, 20);
    workshop.game.probes()["link"] = link;
  } catch (const InputError& error) {
    ui.text(page, {0, 100}, formatted("It cannot be shared: {}", error.what()), 32, 700);
  }
}

}  // namespace tumble::kit
