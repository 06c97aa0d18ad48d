#include "runner/view/places.hpp"

#include "look/landscape.hpp"

namespace runner {

Place place_at(double column) {
  constexpr double columns_to_a_place = 160;
  constexpr float blended_share = 0.2F;
  using namespace look;
  // A meadow, a forest, a desert, snowy peaks, and a town at dusk.
  static const std::array<Place, 5> places{
      {{blue.faded(0.27F), blue, green, green, hazy(orange, 0.45F), 250, 0, Place::tree},
       {green.faded(0.14F), lerp(green, blue, 0.6F), lerp(green, ink, 0.25F),
        lerp(green, ink, 0.15F), lerp(hazy(orange, 0.3F), ink, 0.18F), 330, 0.45F, Place::pine},
       {yellow.faded(0.25F), red, orange, yellow, hazy(yellow, 0.5F), 190, 0.15F, Place::cactus},
       {blue.faded(0.34F), lerp(blue, ink, 0.4F), blue, white, hazy(pencil, 0.5F), 420, 1,
        Place::pine},
       {purple.faded(0.34F), lerp(purple, ink, 0.3F), purple, pencil, hazy(red, 0.55F), 230, 0,
        Place::house}}};
  const double place = std::fmod(std::max(0.0, column) / columns_to_a_place, places.size());
  const auto index = static_cast<std::size_t>(place);
  const Place& a = places.at(index);
  const Place& b = places.at((index + 1) % places.size());
  const float t =
      std::max(0.0F, (static_cast<float>(place - std::floor(place)) - 1) / blended_share + 1);
  return {lerp(a.sky, b.sky, t),         lerp(a.far, b.far, t),
          lerp(a.near, b.near, t),       lerp(a.turf, b.turf, t),
          lerp(a.soil, b.soil, t),       tumble::lerp(a.height, b.height, t),
          tumble::lerp(a.jag, b.jag, t), t < 0.5F ? a.plant : b.plant};
}

}  // namespace runner
