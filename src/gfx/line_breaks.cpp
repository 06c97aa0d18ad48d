#include "gfx/line_breaks.hpp"

#include <string_view>

namespace tumble::gfx {
namespace {

constexpr std::u32string_view never_first =
    U"!%),.:;?]}"
    U"°·’”‰′″℃…‥—、。〃々〉》」』】〕〗〙〞〟ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶ・ーヽ"
    U"ヾ"
    U"！％），．：；？］｝～｡｣､";
constexpr std::u32string_view never_last = U"$([{£¥‘“〈《「『【〔〖〘〝＄（［｛｢￡￥";

bool among(std::u32string_view list, char32_t character) {
  return list.find(character) != std::u32string_view::npos;
}

/// Whether a character is Han, kana, Hangul, their punctuation, a full-width form or an emoji.
bool is_wide(char32_t c) {
  return (c >= 0x2e80 && c <= 0xd7af) || (c >= 0xf900 && c <= 0xfaff) ||
         (c >= 0xfe30 && c <= 0xfe4f) || (c >= 0xff00 && c <= 0xffef) ||
         (c >= 0x1f300 && c <= 0x3ffff);
}

bool is_space(char32_t c) { return among(U" \t\u3000\u200b", c); }

}  // namespace

bool can_break_between(char32_t before, char32_t after) {
  if (is_space(after) || is_invisible(after) || among(U"\u00a0\u200d\u2060", before) ||
      after == U'\u00a0')
    return false;
  if (is_space(before)) return !among(U"!:;?）。，", after);
  if (among(never_first, after) || among(never_last, before)) return false;
  // A hyphen before a digit is a minus sign, so the line does not break there.
  return is_wide(before) || is_wide(after) ||
         (among(U"-‐–—…", before) && (after < '0' || after > '9'));
}

bool is_invisible(char32_t c) {
  return (c < ' ' && c != '\t') || (c >= 0x7f && c < 0xa0) || c == 0xad ||
         (c >= 0x200b && c <= 0x200f) || c == 0x2060 || (c >= 0xfe00 && c <= 0xfe0f) || c == 0xfeff;
}

}  // namespace tumble::gfx
