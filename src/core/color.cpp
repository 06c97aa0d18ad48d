#include <tumble/core/color.hpp>

#include <tumble/core/error.hpp>
#include <tumble/core/geometry.hpp>

namespace tumble {
namespace {

std::uint8_t to_byte(float value) {
  return value > 0 ? static_cast<std::uint8_t>(std::min(std::round(value), 255.0F)) : 0;
}

}  // namespace

void Color::refuse(std::string_view hex) {
  throw Error(R"("{}" is not a colour; write one like "#e4572e")", hex);
}

Color Color::faded(float opacity) const {
  return {r, g, b, to_byte(static_cast<float>(a) * opacity)};
}

Color lerp(Color from, Color to, float t) {
  const auto channel = [t](float a, float b) { return to_byte(lerp(a, b, t)); };
  return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b),
          channel(from.a, to.a)};
}

}  // namespace tumble
