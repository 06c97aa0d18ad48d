#include "gfx/font.hpp"

#include <array>

#include <stb/stb_truetype.h>

#include <tumble/core/error.hpp>

#include "core/utf8.hpp"

namespace tumble::gfx {
namespace {

constexpr int tab_spaces = 4;

/// Big-endian; bytes past the end read as zero.
std::uint32_t word_at(std::string_view bytes, std::size_t at) {
  std::uint32_t word = 0;
  for (std::size_t i = at; i < at + 4; ++i) {
    word = word << 8U | (i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0U);
  }
  return word;
}

/// The rasteriser trusts its input, so hold each table that it reads to the font's own checksums.
/// Returns where the first font in the file begins.
int checked_start(std::string_view file, std::string_view name) {
  const std::size_t start = file.starts_with("ttcf") ? word_at(file, 12) : 0;
  const std::string_view header = file.substr(std::min(start, file.size()));
  if (word_at(header, 0) != 0x10000 && !header.starts_with("OTTO") && !header.starts_with("true")) {
    throw InputError("{}: not a TrueType or OpenType font", name);
  }
  const std::size_t count = word_at(header, 4) >> 16U;
  if (header.size() < 12 + 16 * count) throw InputError("{}: the font is cut short", name);
  constexpr std::array<std::string_view, 10> used{"cmap", "head", "hhea", "hmtx", "maxp",
                                                  "loca", "glyf", "CFF ", "kern", "GPOS"};
  for (std::size_t i = 0; i < count; ++i) {
    const std::string_view entry = header.substr(12 + 16 * i, 16);
    const std::string_view tag = entry.substr(0, 4);
    if (std::find(used.begin(), used.end(), tag) == used.end()) continue;
    if (std::uint64_t{word_at(entry, 8)} + word_at(entry, 12) > file.size()) {
      throw InputError("{}: the font is cut short in its {} table", name, tag);
    }
    const std::string_view table = file.substr(word_at(entry, 8), word_at(entry, 12));
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < table.size(); at += 4) sum += word_at(table, at);
    // The head's own sum leaves out a field that tools fill in differently.
    if (tag != "head" && sum != word_at(entry, 4)) {
      throw InputError("{}: the font's {} table is damaged", name, tag);
    }
  }
  return static_cast<int>(start);
}

}  // namespace

Font::Font(Bytes file, std::string_view name)
    : file_(std::move(file)), info_(std::make_unique<stbtt_fontinfo>()) {
  if (stbtt_InitFont(info_.get(), file_.data(), checked_start(file_.view(), name)) == 0 ||
      stbtt_ScaleForMappingEmToPixels(info_.get(), 16) > 1) {
    throw InputError("{}: the font lacks outlines, metrics or a Unicode table", name);
  }
}

Font::~Font() = default;

void Font::lay_out(std::string_view text, float align, Layout& layout) const {
  const stbtt_fontinfo* info = info_.get();
  const float em = stbtt_ScaleForMappingEmToPixels(info, 1);
  int ascent = 0;
  int descent = 0;
  int gap = 0;
  stbtt_GetFontVMetrics(info, &ascent, &descent, &gap);

  // Lines are first placed about x = 0 and down from y = 0, then all moved together.
  layout.glyphs.clear();
  float widest = 0;
  float baseline = -em * static_cast<float>(ascent);
  for (bool more = true; more;) {
    const std::size_t first = layout.glyphs.size();
    float x = 0;
    for (int previous = 0; !text.empty() && text[0] != '\n';) {
      const char32_t character = utf8::take(text);
      if (character < ' ' && character != '\t') continue;
      const int glyph = stbtt_FindGlyphIndex(info, std::max<int>(static_cast<int>(character), ' '));
      int advance = 0;
      stbtt_GetGlyphHMetrics(info, glyph, &advance, nullptr);
      if (previous != 0 && glyph != 0) {
        x += em * static_cast<float>(stbtt_GetGlyphKernAdvance(info, previous, glyph));
      }
      if (character > ' ') layout.glyphs.push_back({glyph, {x, baseline}});
      x += glyph == 0 ? 1 : em * static_cast<float>(advance * (character == '\t' ? tab_spaces : 1));
      previous = glyph;
    }
    for (std::size_t i = first; i < layout.glyphs.size(); ++i) layout.glyphs[i].at.x -= x * align;
    widest = std::max(widest, x);
    more = !text.empty();
    if (more) {
      text.remove_prefix(1);
      baseline -= em * static_cast<float>(ascent - descent + gap);
    }
  }
  layout.size = {widest, -baseline - em * static_cast<float>(descent)};
  for (PlacedGlyph& placed : layout.glyphs) placed.at += {widest * align, layout.size.y};
}

GlyphBitmap Font::rasterize(int glyph, float pixels_per_em) const {
  const float scale = stbtt_ScaleForMappingEmToPixels(info_.get(), pixels_per_em);
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  stbtt_GetGlyphBitmapBox(info_.get(), glyph, scale, scale, &left, &top, &right, &bottom);
  // No real glyph is this many ems across.
  if (static_cast<float>(std::max(right - left, bottom - top)) > 16 * pixels_per_em) return {};
  GlyphBitmap bitmap{std::max(0, right - left), std::max(0, bottom - top), {left, -bottom}};
  bitmap.coverage.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
  stbtt_MakeGlyphBitmap(info_.get(), bitmap.coverage.data(), bitmap.width, bitmap.height,
                        bitmap.width, scale, scale, glyph);
  return bitmap;
}

}  // namespace tumble::gfx
