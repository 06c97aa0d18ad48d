#pragma once

#include <map>
#include <memory>
#include <vector>

#include "gfx/outline_font.hpp"

namespace tumble::gfx {

/// Font fallback: draws the characters that a label's own font lacks, each centred in one em. It
/// tries the game's bundled fonts, then the system's, and failing those draws a box.
class Fallback {
 public:
  /// The last of the `bundled` fonts supplies the box for missing characters.
  explicit Fallback(std::vector<std::shared_ptr<const OutlineFont>> bundled)
      : bundled_(std::move(bundled)) {}

  void draw(Painter& painter, char32_t character, Vec2 at, const Ink& ink, bool outline);

 private:
  /// Returns a font that has the character, or null if no font file has it.
  const OutlineFont* font_with(char32_t character);

  std::vector<std::shared_ptr<const OutlineFont>> bundled_;
  /// The system fonts tried so far, by path and index. A file that could not be used has null.
  std::map<std::pair<std::string, int>, std::unique_ptr<OutlineFont>> system_;
  std::map<char32_t, const OutlineFont*> chosen_;
};

}  // namespace tumble::gfx
