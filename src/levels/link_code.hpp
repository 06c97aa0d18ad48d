#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// The outside of a link: numbers as bits, and bits as letters and digits under a checksum.
// docs/links.md is the specification.
namespace tumble {

/// A number of `order` n takes n + 1 bits if it is under 2ⁿ, and two more for each doubling.
class CodeWriter {
 public:
  void bits(std::uint64_t value, int count);
  bool flag(bool value);
  void count(std::int64_t value, int order);
  void number(std::int64_t value, int order);
  void text(std::string_view text);

  /// Of the whole code.
  int length() const;
  /// It must be no longer than a link.
  std::string code() const;

 private:
  std::vector<bool> bits_;
};

class CodeReader {
 public:
  /// Finds the code in the text, and checks its length, checksum and format.
  explicit CodeReader(std::string_view text);

  int format() const { return format_; }
  std::uint64_t bits(int count);
  bool flag() { return bits(1) != 0; }
  /// Under 2³¹.
  int count(int order);
  std::int64_t number(int order);
  std::string text();
  /// Refuses anything that is left but padding.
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
