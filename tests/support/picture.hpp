#pragma once

#include "app/screen.hpp"
#include "platform/files.hpp"
#include "support/playing.hpp"

namespace tumble {

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};
inline constexpr Color red{255, 0, 0};
inline constexpr Color green{0, 255, 0};
inline constexpr Color blue{0, 0, 255};

/// What the real renderer draws, read with y up.
struct Shot {
  explicit Shot(Game& game, float between = 1, Vec2 pixels = {400, 300})
      : image(Screen{GameState::of(game), pixels}.capture(between)) {}

  Color at(int x, int y) const { return image.at(x, image.height - 1 - y); }

  /// How many pixels' worth of red there is, on a black ground.
  float ink() const {
    float sum = 0;
    for (const Color pixel : image.pixels) sum += static_cast<float>(pixel.r) / 255;
    return sum;
  }

  /// The middle of that red.
  Vec2 center() const {
    double x_sum = 0;
    double y_sum = 0;
    for (int y = 0; y < image.height; ++y) {
      for (int x = 0; x < image.width; ++x) {
        x_sum += (x + 0.5) * at(x, y).r / 255;
        y_sum += (y + 0.5) * at(x, y).r / 255;
      }
    }
    return Vec2{x_sum, y_sum} / ink();
  }

  Image image;
};

inline testing::AssertionResult alike(Color found, Color wanted, int tolerance = 2) {
  const int gap = std::max(
      {std::abs(found.r - wanted.r), std::abs(found.g - wanted.g), std::abs(found.b - wanted.b)});
  if (gap <= tolerance) return testing::AssertionSuccess();
  return testing::AssertionFailure() << found << " is not " << wanted;
}

inline std::string write_image(const std::string& path, const Image& image) {
  platform::write_file(path, encode_png(image));
  return path;
}

}  // namespace tumble
