#include "runner/view/track.hpp"

#include "runner/view/places.hpp"

namespace runner {
namespace {

using tumble::Rect;

constexpr float width = tile;
/// The ground is drawn this deep, which reaches below the bottom of any screen.
constexpr float depth = 2000;
/// Neighbours overlap by this much, which hides the crack between them.
constexpr float overlap = 1.5F;
constexpr float edge = 2.6F;
/// How many columns are kept beyond the left edge of the screen.
constexpr int behind = 3;

void draw_flag(tumble::Pen& pen, std::string_view words, Color color) {
  pen.line({0, 0}, {0, 190}, 3, look::ink);
  pen.rect({{-1.5F, 156}, {74, 192}}, look::ink, 5);
  pen.rect({{1.5F, 159}, {71, 189}}, color, 3);
  pen.text(words, {36, 174}, 20, look::ink);
}

}  // namespace

Track::Track(const tumble::Game& game, Scene& scene, const Run& run, int best,
             std::optional<int> finish)
    : game_(game), scene_(scene), run_(run), best_(best), finish_(finish) {
  for (Slot& slot : slots_) {
    slot.soil =
        scene.canvas({.draw = [this, &slot](tumble::Pen& pen) { draw_soil(pen, slot.index); },
                      .at = {-depth, 0},
                      .tag = "column",
                      .z = soil_layer});
    slot.rest =
        scene.canvas({.draw = [this, &slot](tumble::Pen& pen) { draw_rest(pen, slot.index); },
                      .at = {-depth, 0},
                      .z = track_layer});
  }
  show();
}

void Track::show() {
  const RunnerBody& sprinter = run_.sprinter();
  for (int place = -behind; place < std::ssize(slots_) - behind; ++place) {
    const int index = sprinter.first_column() + place;
    Slot& slot = slots_.at(static_cast<std::size_t>(index + behind) % slots_.size());
    slot.index = index;
    const Vec2 at{static_cast<float>(place) * width - sprinter.first_column_gone(), 0};
    scroll_to(slot.soil, at);
    scroll_to(slot.rest, at);
  }
}

void Track::draw_soil(tumble::Pen& pen, int index) const {
  if (!run_.column(index).has_floor) return;
  if (pen.visible().max.x < -overlap || pen.visible().min.x > width + overlap) return;
  const Place place = place_at(index);
  // The soil lies in layers, which darken with depth.
  for (int layer = 0; layer < 4; ++layer) {
    const float top = layer == 0 ? -4 : static_cast<float>(-58 * layer);
    pen.rect({{-overlap, layer == 3 ? -depth : top - 62}, {width + overlap, top}},
             lerp(place.soil, look::ink, 0.05F * static_cast<float>(layer)));
  }
  pen.rect({{-overlap, -10}, {width + overlap, 0}}, place.turf);
}

void Track::draw_rest(tumble::Pen& pen, int index) const {
  if (pen.visible().max.x < -width) return;
  const Column column = run_.column(index);
  if (best_ > 0 && index == best_ + home_column)
    draw_flag(pen, game_.translate("Best"), look::yellow);
  if (index - home_column == finish_) draw_flag(pen, game_.translate("Finish"), look::green);
  if (column.has_floor) {
    tumble::Random grit{static_cast<std::uint64_t>(index)};
    const Color stone = lerp(place_at(index).soil, look::ink, 0.25F);
    for (int band = 0; band < 5; ++band) {
      const float x = grit.range(4, 16);
      const Vec2 corner{x, grit.range(-52, -28) - 58 * static_cast<float>(band)};
      const float size = grit.range(5, 13);
      if (grit.chance(0.3F)) pen.rect({corner, corner + Vec2{size, 0.7F * size}}, stone, size);
    }
    const auto top = [](int at) {
      return tumble::direction(static_cast<float>(at % 360 * 97)).y * 0.6F;
    };
    pen.line({0, top(index)}, {width, top(index + 1)}, edge, look::ink);
    if (!run_.column(index - 1).has_floor) pen.line({0, 0}, {0, -depth}, edge, look::ink);
    if (!run_.column(index + 1).has_floor) pen.line({width, 0}, {width, -depth}, edge, look::ink);
  }
  for (int row = 0; row < sky_rows; ++row) {
    const Vec2 center = Vec2{0.5F, static_cast<float>(row) + 0.5F} * width;
    if (column.is_solid(row))
      pen.image("runner/sheet.json#crate", Rect::around(center, Vec2{52, 52} / art_scale));
  }
  if (column.prize == Pickup::none) return;
  const Vec2 turn =
      tumble::direction(static_cast<float>(std::fmod(scene_.time() * 200 + index * 20.0, 360)));
  const bool is_coin = column.prize == Pickup::coin;
  const Vec2 size = is_coin ? Vec2{44 * (0.35F + 0.65F * std::abs(turn.x)), 44} : Vec2{70, 70};
  pen.image(image_of(column.prize),
            Rect::around({width / 2, column.prize_height + (is_coin ? 0 : 5 + 3 * turn.y)},
                         size / art_scale));
}

}  // namespace runner
