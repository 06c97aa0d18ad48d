#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The encoding of a link: numbers are packed into bits, and bits into letters and digits with a
// checksum. docs/links.md is the specification.
namespace tumble {

/// Packs values into bits, and turns them into a link's code. Numbers use exponential Golomb
/// coding: a `count` of `order` n takes n + 1 bits if it is under 2ⁿ, and two more for each
/// doubling.
class CodeWriter {
 public:
  void bits(std::uint64_t value, int count);
  bool flag(bool value);
  void count(std::int64_t value, int order);
  void number(std::int64_t value, int order);
  void text(std::string_view text);

  /// Returns the length of the whole code in characters, including its header and checksum.
  int length() const;
  /// Returns the code. Call it only if `length` is at most `longest_link`.
  std::string code() const;

 private:
  std::vector<bool> bits_;
};

/// Reads back the values that a `CodeWriter` wrote. A damaged code throws an `InputError`.
class CodeReader {
 public:
  /// Finds the code in the text, and checks its length, checksum and format.
  explicit CodeReader(std::string_view text);

  int format() const { return format_; }
  std::uint64_t bits(int count);
  bool flag() { return bits(1) != 0; }
  /// Reads a number that is not negative, and refuses one of 2³¹ or more.
  int count(int order);
  std::int64_t number(int order);
  std::string text();
  /// Refuses the link if anything but padding is left unread.
  void finish();

 private:
  std::int64_t wide_count(int order);

  std::vector<bool> bits_;
  std::size_t next_ = 0;
  int format_ = 0;
};

[[noreturn]] void refuse_link(std::string_view cause);
[[noreturn]] void refuse_newer_link();

}  // namespace tumble
