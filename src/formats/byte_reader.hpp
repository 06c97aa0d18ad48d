#pragma once

#include <cstdint>
#include <string_view>

#include <tumble/core/error.hpp>

namespace tumble {

/// Reads a binary file. Going past its end is an `InputError`.
struct ByteReader {
  std::string_view bytes;
  std::string_view file;
  bool big_endian = false;

  std::string_view part(std::uint64_t at, std::uint64_t size) const {
    if (at > bytes.size() || size > bytes.size() - at) fail("the file is cut short or damaged");
    return bytes.substr(static_cast<std::size_t>(at), static_cast<std::size_t>(size));
  }

  /// Reads an unsigned integer of `size` bytes, at most eight.
  std::uint64_t number(std::uint64_t at, std::uint64_t size) const {
    const std::string_view digits = part(at, size);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < digits.size(); ++i) {
      value =
          value << 8U | static_cast<unsigned char>(digits[big_endian ? i : digits.size() - 1 - i]);
    }
    return value;
  }

  [[noreturn]] void fail(std::string_view cause) const { throw InputError("{}: {}", file, cause); }
};

}  // namespace tumble
