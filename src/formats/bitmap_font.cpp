#include "formats/bitmap_font.hpp"

#include <tumble/core/error.hpp>

namespace tumble {
namespace {

constexpr int most_pages = 256;
constexpr int last_character = 0x10ffff;

int character(const Fields& record, std::string_view key) {
  // Some tools write -1 as an unsigned number.
  const double id = record.number(key, INT32_MIN, UINT32_MAX);
  return id < 0 || id > last_character ? -1 : static_cast<int>(id);
}

ImageSource::Channel channel_of(const Fields& common, const Fields& glyph) {
  constexpr int set_to_zero = 3;
  if (common.flag("packed")) {
    switch (glyph.integer("chnl", 0, 255, 15)) {
      case 1: return ImageSource::blue;
      case 2: return ImageSource::green;
      case 4: return ImageSource::red;
      case 8: return ImageSource::alpha;
      default: break;
    }
  }
  // Black glyphs cannot be tinted, so only their alpha is used.
  const bool black = common.real("redChnl") == set_to_zero &&
                     common.real("greenChnl") == set_to_zero &&
                     common.real("blueChnl") == set_to_zero;
  return black ? ImageSource::alpha : ImageSource::brightness_if_grey;
}

}  // namespace

bool is_bitmap_font(const Value& tree) {
  return !tree["common"].is_null() || !tree["info"].is_null();
}

BitmapFontFile read_bitmap_font(const Fields& root) {
  if (!root.has("common")) root.fail("this is not a whole bitmap font: it has no \"common\"");
  const Fields common = root.child("common");
  BitmapFontFile font{.size = std::abs(root.child("info").real("size")),
                      .line_height = static_cast<float>(common.number("lineHeight", 1, 65535))};
  font.base = common.real("base", font.line_height);
  if (font.size < 1) font.size = font.line_height;

  std::map<int, std::string> pages;
  for (const Fields& page : root.children("pages")) {
    pages[page.integer("id", 0, most_pages - 1, 0)] = page.text("file");
  }
  font.pages = static_cast<int>(pages.size());
  std::map<std::pair<int, int>, std::size_t> images;
  for (const Fields& record : root.children("chars")) {
    const int page = record.integer("page", 0, most_pages - 1, 0);
    if (!pages.contains(page)) record.fail(formatted("the font has no page {}", page));
    const ImageSource::Channel channel = channel_of(common, record);
    const auto [image, is_new] = images.try_emplace({page, channel}, images.size());
    if (is_new) font.images.push_back({.name = pages[page], .channel = channel});
    const auto side = [&](const char* key) { return record.integer(key, 0, 65535); };
    font.glyphs.push_back({character(record, "id"),
                           {side("x"), side("y"), side("width"), side("height")},
                           record.pair("xoffset", "yoffset"),
                           static_cast<float>(record.number("xadvance", -65535, 65535)),
                           image->second});
  }
  if (font.glyphs.empty()) root.fail("the font has no characters; it may be cut short");
  // Several editors declare one character too many, so that alone gets no warning.
  if (const float declared = root.child("declared").real("count");
      declared > static_cast<float>(font.glyphs.size() + 1) && !root.has("kernings")) {
    warn(formatted("{}: has {} of its {} characters; it may be cut short", root.file(),
                   font.glyphs.size(), declared));
  }
  for (const Fields& pair : root.children("kernings")) {
    font.kernings[{character(pair, "first"), character(pair, "second")}] = pair.real("amount");
  }
  return font;
}

}  // namespace tumble
