#include "levels/link_code.hpp"

#include <bit>
#include <limits>

#include <tumble/core/error.hpp>
#include <tumble/levels/link.hpp>

#include "core/utf8.hpp"
#include "data/compression.hpp"

namespace tumble {
namespace {

constexpr std::string_view digits =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr std::string_view marker = "Lvl";
constexpr std::uint64_t link_format = 2;
/// A code starts with the marker, one digit of format and two of length, and ends with the
/// checksum. No format will change these, so that a newer link can be told from a damaged one.
constexpr std::size_t head_size = marker.size() + 3;
constexpr std::size_t checksum_size = 6;
constexpr std::size_t group_bits = 53;
constexpr std::size_t group_size = 9;
/// The most text that is searched for a code. It is enough to find a link inside a long message.
constexpr std::size_t longest_text = std::size_t{16} << 10U;
/// The shortest fragment that, without a marker, is taken for a damaged code.
constexpr std::size_t shortest_code = 24;

std::string in_digits(std::uint64_t value, std::size_t count) {
  std::string text(count, '0');
  for (; count-- > 0; value /= digits.size()) text[count] = digits[value % digits.size()];
  return text;
}

std::uint64_t from_digits(std::string_view text) {
  std::uint64_t value = 0;
  for (const char digit : text) value = value * digits.size() + digits.find(digit);
  return value;
}

bool is_digit(char c) { return digits.find(c) != std::string_view::npos; }

/// Removes what mail and chat programs insert into a long word: white space, hyphens, the `>` of a
/// quotation, and percent escapes.
std::string unbroken(std::string_view text) {
  std::string joined;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (byte == '%' && i + 2 < text.size()) {
      joined += text.substr(i + 1, 2) == "23" ? "#" : "";
      i += 2;
    } else if (byte > ' ' && byte < 0x7f && byte != '>' && byte != '-') {
      joined += text[i];
    }
  }
  return joined;
}

struct Found {
  /// The code that was found, or empty if the text has no intact one.
  std::string code{};
  std::string damage = "its code is missing or spoilt";
};

/// Searches for a code from the end of the text, so that an address's fragment wins over its query.
Found find_code(std::string_view text) {
  const std::string joined = unbroken(text);
  Found found;
  bool has_cause = false;
  for (std::size_t at = joined.size();
       at > 0 && (at = joined.rfind(marker, at - 1)) != std::string::npos;) {
    std::string_view word = std::string_view{joined}.substr(at, longest_link);
    word = word.substr(0, word.find_first_not_of(digits));
    const std::size_t length = word.size() < head_size ? 0 : from_digits(word.substr(4, 2));
    const bool is_short = length == 0 || (length > word.size() && length <= longest_link);
    if (length >= head_size + checksum_size && length <= word.size()) {
      const std::string_view checked = word.substr(0, length - checksum_size);
      if (word.substr(checked.size()).starts_with(in_digits(crc32(checked), checksum_size)))
        return {std::string{word.substr(0, length)}};
    }
    if (std::exchange(has_cause, true)) continue;
    found.damage = is_short ? "it is incomplete, so copy all of it" : "part of it has changed";
  }
  return found;
}

}  // namespace

void refuse_link(std::string_view cause) { throw InputError("this link is damaged: {}", cause); }

void refuse_newer_link() {
  throw InputError("this link was made by a newer version of the game; update it to play");
}

bool is_like_link(std::string_view text) {
  text = text.substr(0, longest_text);
  for (std::size_t at = 0; (at = text.find(marker, at)) != std::string_view::npos; ++at) {
    if (at > 0 && (text[at - 1] == '#' || text[at - 1] == '=')) return true;
    const std::string_view word = text.substr(at, shortest_code);
    if (word.size() == shortest_code && word.find_first_not_of(digits) == std::string_view::npos)
      return true;
  }
  const std::string joined = unbroken(text);
  const std::size_t hash = joined.find('#');
  const std::string_view rest = std::string_view{joined}.substr(hash + 1);
  const bool is_word = std::all_of(rest.begin(), rest.end(), is_digit);
  return (is_word && rest.starts_with(marker)) ||
         (is_word && hash != std::string::npos && rest.size() >= shortest_code) ||
         !find_code(text).code.empty();
}

void CodeWriter::bits(std::uint64_t value, int count) {
  while (count-- > 0) bits_.push_back(((value >> static_cast<unsigned>(count)) & 1U) != 0);
}

bool CodeWriter::flag(bool value) {
  bits_.push_back(value);
  return value;
}

void CodeWriter::count(std::int64_t value, int order) {
  if (value < 0) throw Error("a level with a negative place, size or tick has no link");
  const std::uint64_t raised =
      static_cast<std::uint64_t>(value) + (std::uint64_t{1} << static_cast<unsigned>(order));
  const int width = std::numeric_limits<std::uint64_t>::digits - std::countl_zero(raised);
  bits(0, width - order - 1);
  bits(raised, width);
}

void CodeWriter::number(std::int64_t value, int order) {
  count(value < 0 ? -2 * value - 1 : 2 * value, order);
}

void CodeWriter::text(std::string_view text) {
  count(std::ssize(text), 2);
  for (const char byte : text) bits(static_cast<unsigned char>(byte), 8);
}

int CodeWriter::length() const {
  const std::size_t groups = (bits_.size() + group_bits - 1) / group_bits;
  return static_cast<int>(head_size + groups * group_size + checksum_size);
}

std::string CodeWriter::code() const {
  std::string code = std::string{marker} + in_digits(link_format, 1) +
                     in_digits(static_cast<std::uint64_t>(length()), 2);
  for (std::size_t first = 0; first < bits_.size(); first += group_bits) {
    std::uint64_t group = 0;
    for (std::size_t i = first; i < first + group_bits; ++i)
      group = 2 * group + (i < bits_.size() && bits_[i] ? 1 : 0);
    code += in_digits(group, group_size);
  }
  return code + in_digits(crc32(code), checksum_size);
}

CodeReader::CodeReader(std::string_view text) {
  if (text.size() > longest_text)
    throw InputError("this is too long to be a link: the limit is {} bytes", longest_text);
  const auto [code, damage] = find_code(text);
  if (code.empty()) refuse_link(damage);
  const std::uint64_t format = from_digits(code.substr(marker.size(), 1));
  if (format > link_format) refuse_newer_link();
  format_ = static_cast<int>(format);
  const std::string body = code.substr(head_size, code.size() - head_size - checksum_size);
  if (format == 0 || body.size() % group_size != 0) refuse_link("it is not well formed");
  for (std::size_t first = 0; first < body.size(); first += group_size) {
    const std::uint64_t group = from_digits(body.substr(first, group_size));
    if (group >> group_bits != 0) refuse_link("it is not well formed");
    for (std::size_t bit = group_bits; bit-- > 0;) bits_.push_back(((group >> bit) & 1U) != 0);
  }
}

std::uint64_t CodeReader::bits(int count) {
  std::uint64_t value = 0;
  for (; count > 0; --count) {
    if (next_ == bits_.size()) refuse_link("it ends in the middle of its level");
    value = 2 * value + (bits_[next_++] ? 1 : 0);
  }
  return value;
}

std::int64_t CodeReader::wide_count(int order) {
  constexpr int widest = 34;
  int width = order;
  while (!flag()) {
    if (++width > widest) refuse_link("a number in it is too large");
  }
  const auto power = [](int of) { return std::int64_t{1} << static_cast<unsigned>(of); };
  return power(width) + static_cast<std::int64_t>(bits(width)) - power(order);
}

int CodeReader::count(int order) {
  const std::int64_t value = wide_count(order);
  if (value > std::numeric_limits<int>::max()) refuse_link("a number in it is too large");
  return static_cast<int>(value);
}

std::int64_t CodeReader::number(int order) {
  const std::int64_t value = wide_count(order);
  return value % 2 == 0 ? value / 2 : -(value + 1) / 2;
}

std::string CodeReader::text() {
  std::string bytes;
  for (int left = count(2); left > 0; --left) bytes += static_cast<char>(bits(8));
  if (utf8::repaired(bytes) != bytes) refuse_link("its text is not UTF-8");
  return bytes;
}

void CodeReader::finish() {
  const std::size_t left = bits_.size() - next_;
  if (left >= group_bits || bits(static_cast<int>(left)) != 0)
    refuse_link("it goes on after its level");
}

}  // namespace tumble
