#include "chick/view/shop.hpp"

#include "chick/view/pen_inventory.hpp"
#include "look/menu.hpp"
#include "look/paper.hpp"

namespace chick {
namespace {

constexpr Vec2 pitch{340, 255};
constexpr float header_height = 116;

class Shop {
 public:
  Shop(tumble::Game& game, Scene& scene, int stars_won)
      : game_(game), scene_(scene), pens_(game), stars_won_(stars_won) {
    look::add_paper(scene, {});
    fill(pens_.chosen());
    scene.on_resize([this] { fill(pens_.chosen()); });
  }

 private:
  int stars_left() const { return std::max(0, stars_won_ - pens_.stars_spent()); }

  void fill(const Ink& focused) {
    const tumble::Rect safe = game_.safe_area();
    page_.remove();
    page_ = scene_.group({.parent = scene_.hud()});
    const float y = safe.max.y - header_height / 2;
    const auto leave = [&game = game_] {
      game.audio().play(look::tap_sound);
      game.pop({tumble::Transition::fade, 0.25F});
    };
    look::add_button(scene_, {.text = "Back",
                              .at = {safe.min.x + 96, y},
                              .size = Vec2{160, 88},
                              .color = look::white,
                              .keys = {tumble::Key::escape, tumble::Key::pad_b},
                              .on_tap = leave,
                              .tag = "back",
                              .parent = page_});
    scene_.label({.text = "Pens",
                  .at = {safe.center().x, y},
                  .font_size = 64,
                  .color = look::ink,
                  .parent = page_});
    add_price(page_, {safe.max.x - 110, y}, stars_left(), 48);

    const Vec2 room = safe.size() - Vec2{20, header_height + 10};
    const int across = room.x > room.y ? 4 : 2;
    const Vec2 grid{across, (std::ssize(inks()) + across - 1) / across};
    shelves_ = scene_.group({.at = safe.center() - Vec2{0, header_height / 2}, .parent = page_});
    shelves_.set_scale(std::min({1.3F, room.x / (grid.x * pitch.x), room.y / (grid.y * pitch.y)}));
    int place = 0;
    for (const Ink& ink : inks()) {
      const Vec2 slot = Vec2{place % across, place / across} - (grid - Vec2{1, 1}) / 2;
      const tumble::Button button = add_pen(ink, slot * pitch * Vec2{1, -1});
      if (&ink == &focused) button.focus();
      ++place;
    }
    game_.probes()["pen"] = pens_.chosen().key;
  }

  void add_price(const Node& parent, Vec2 at, int stars, float size) {
    look::add_star(scene_, parent, at - Vec2{size * 0.55F, 0}, size / 2);
    scene_.label({.text = std::to_string(stars),
                  .at = at + Vec2{4, 0},
                  .font_size = size,
                  .align = tumble::Align::left,
                  .color = look::ink,
                  .parent = parent});
  }

  tumble::Button add_pen(const Ink& ink, Vec2 at) {
    const bool in_hand = &ink == &pens_.chosen();
    const bool can_have = pens_.has(ink) || ink.price <= stars_left();
    const Node holder = scene_.group({.at = at, .parent = shelves_});
    const auto choose = [this, &ink, can_have, holder, at] {
      if (can_have) {
        game_.audio().play(pens_.has(ink) ? look::tap_sound : look::win_sound);
        pens_.choose(ink);
        return fill(ink);
      }
      game_.audio().play("chick/dry.ogg");
      holder.stop_actions();
      holder.set_position(at + Vec2{16, 0});
      holder.run(act::move_to(at, 0.5F, Ease::elastic_out));
    };
    const Color locked = lerp(look::white, look::pencil, 0.25F);
    tumble::Button button =
        look::add_button(scene_, {.size = pitch - Vec2{30, 32},
                                  .color = in_hand    ? lerp(look::white, look::yellow, 0.45F)
                                           : can_have ? look::white
                                                      : locked,
                                  .on_tap = choose,
                                  .tag = ink.key,
                                  .parent = holder});
    std::vector<Vec2> loops;
    for (int angle = -130; angle <= 1210; angle += 10) {
      const auto turned = static_cast<float>(angle);
      loops.push_back(Vec2{turned / 6 - 90, 42} + tumble::direction(turned) * Vec2{26, 34});
    }
    InkLayer{scene_, button.face(), ink}.draw(loops);
    scene_.label({.text = ink.name,
                  .at = {-128, -55},
                  .font_size = 36,
                  .align = tumble::Align::left,
                  .color = look::ink,
                  .parent = button.face()});
    if (!pens_.has(ink)) {
      add_price(button.face(), {88, -55}, ink.price, 36);
    } else {
      scene_.label({.text = in_hand ? "In use" : "Use",
                    .at = {128, -56},
                    .font_size = 30,
                    .align = tumble::Align::right,
                    .color = look::ink.faded(0.7F),
                    .parent = button.face()});
    }
    return button;
  }

  tumble::Game& game_;
  Scene& scene_;
  PenInventory pens_;
  int stars_won_;
  Node page_;
  Node shelves_;
};

}  // namespace

void show_shop(tumble::Game& game, Scene& scene, int stars_won) {
  game.probes()["phase"] = "shopping";
  scene.keep<Shop>(game, scene, stars_won);
}

}  // namespace chick
