#include <tumble/core/text.hpp>

#include <algorithm>
#include <iterator>

#include <utf8cpp/utf8.h>

#include <tumble/core/error.hpp>

namespace tumble {
namespace {

/// Throws an `InputError` with a line number. `text` is everything that comes before the mistake.
[[noreturn]] void refuse_text(std::string_view text, std::string_view file, const char* cause) {
  const auto line = 1 + std::max(std::count(text.begin(), text.end(), '\n'),
                                 std::count(text.begin(), text.end(), '\r'));
  throw InputError("{}:{}: {}; open the file in a text editor and save it as UTF-8", file, line,
                   cause);
}

/// Converts UTF-16 to UTF-8. `bytes` must begin with a byte order mark.
std::string from_utf16(std::string_view bytes, std::string_view file) {
  const std::size_t high = bytes.starts_with('\xfe') ? 0 : 1;
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    units += static_cast<char16_t>(static_cast<unsigned char>(bytes[i + high]) << 8U |
                                   static_cast<unsigned char>(bytes[i + 1 - high]));
  }
  std::string text;
  try {
    ::utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
  } catch (const ::utf8::exception&) {
    refuse_text(text, file, "this UTF-16 text has half a character");
  }
  if (bytes.size() % 2 != 0) refuse_text(text, file, "this UTF-16 text ends in half a character");
  return text;
}

}  // namespace

std::string decode_text(std::string_view bytes, std::string_view file) {
  const bool is_utf16 = bytes.starts_with("\xfe\xff") || bytes.starts_with("\xff\xfe");
  std::string text = is_utf16 ? from_utf16(bytes, file) : std::string{bytes};
  std::string_view rest = text;
  const auto valid =
      static_cast<std::size_t>(::utf8::find_invalid(rest.begin(), rest.end()) - rest.begin());
  if (const std::size_t zero = rest.find('\0'); zero < valid) {
    refuse_text(rest.substr(0, zero), file,
                "this has a zero byte, so it is not UTF-8 text, or UTF-16 with a byte order mark");
  }
  if (valid < rest.size()) refuse_text(rest.substr(0, valid), file, "this line is not UTF-8");

  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  while (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
  std::size_t kept = 0;
  char previous = 0;
  for (const char c : rest) {
    if (c != '\n' || previous != '\r') text[kept++] = c == '\r' ? '\n' : c;
    previous = c;
  }
  text.resize(kept);
  return text;
}

}  // namespace tumble
