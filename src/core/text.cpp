#include <tumble/core/text.hpp>

#include "core/utf8.hpp"

namespace tumble {
namespace {

constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t replacement = 0xfffd;

char32_t take_utf16(std::string_view& bytes, bool big_endian) {
  const auto peek = [&]() -> char32_t {
    if (bytes.size() < 2) return replacement;
    return static_cast<unsigned char>(bytes[big_endian ? 0 : 1]) * 256U +
           static_cast<unsigned char>(bytes[big_endian ? 1 : 0]);
  };
  const char32_t first = peek();
  bytes.remove_prefix(bytes.size() < 2 ? 1 : 2);
  if (first < 0xd800 || first > 0xdfff) return first;
  const char32_t second = peek();
  if (first > 0xdbff || second < 0xdc00 || second > 0xdfff) return replacement;
  bytes.remove_prefix(2);
  return 0x10000 + ((first - 0xd800) << 10U) + (second - 0xdc00);
}

}  // namespace

std::string decode_text(std::string_view bytes) {
  // Without a mark, UTF-16 shows by the zero half of its first character.
  const bool pair = bytes.size() >= 2;
  const bool big = bytes.starts_with("\xfe\xff") || (pair && bytes[0] == 0 && bytes[1] != 0);
  const bool little = bytes.starts_with("\xff\xfe") || (pair && bytes[0] != 0 && bytes[1] == 0);
  std::string text;
  text.reserve(bytes.size());
  char32_t previous = 0;
  while (!bytes.empty()) {
    const char32_t character = big || little ? take_utf16(bytes, big) : utf8::take(bytes);
    const bool skipped =
        (character == '\n' && previous == '\r') || (character == byte_order_mark && text.empty());
    if (!skipped) utf8::append(text, character == '\r' ? '\n' : character);
    previous = character;
  }
  return text;
}

}  // namespace tumble
