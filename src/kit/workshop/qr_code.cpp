#include "kit/workshop/qr_code.hpp"

#include <array>

#include <qrcodegen.h>

#include <tumble/core/cell.hpp>

namespace tumble::kit {
namespace {

constexpr int largest_version = 20;
/// The width of the white margin, in modules, as the QR standard requires.
constexpr int margin = 4;

}  // namespace

Node add_qr_code(Scene& scene, const Node& parent, Vec2 at, float side, const std::string& text,
                 Color ink) {
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_FOR_VERSION(largest_version)> code{};
  auto scratch = code;
  if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_LOW, 1,
                            largest_version, qrcodegen_Mask_AUTO, true))
    return {};
  const int count = qrcodegen_getSize(code.data());
  const float module = side / static_cast<float>(count + 2 * margin);
  const auto corner = [&](int x, int y) {
    return Vec2{2 * x - count, count - 2 * y} * (module / 2);
  };
  // Each dark run is drawn both across and down, so that no seam shows between soft edges.
  std::vector<Rect> runs;
  for (const Cell way : {Cell{1, 0}, Cell{0, 1}}) {
    for (int i = 0; i < count * count; ++i) {
      const Cell first{i % count, i / count};
      const auto is_dark = [&](int steps) {
        return qrcodegen_getModule(code.data(), first.x + steps * way.x, first.y + steps * way.y);
      };
      if (!is_dark(0) || is_dark(-1)) continue;
      int last = 0;
      while (is_dark(last + 1)) ++last;
      if (last > 0 || way.x == 1) {
        runs.push_back({corner(first.x, first.y + last * way.y + 1),
                        corner(first.x + last * way.x + 1, first.y)});
      }
    }
  }
  const auto draw = [runs, side, ink](Pen& pen) {
    pen.rect(Rect::around({}, {side, side}), "#ffffff", 12);
    for (const Rect& run : runs) pen.rect(run, ink);
  };
  return scene.canvas({.draw = draw, .at = at, .tag = "qr code", .parent = parent});
}

}  // namespace tumble::kit
