#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Each of these gives nothing for data that is damaged, or that unpacks to more than `limit` bytes.
namespace tumble {

/// Takes gzip or zlib data, and checks its checksum.
std::optional<std::string> inflate(std::string_view packed, std::size_t limit);
std::optional<std::string> unpack_zstd(std::string_view packed, std::size_t limit);
/// Ignores white space.
std::optional<std::string> decode_base64(std::string_view text);

std::string encode_base64(std::string_view bytes);
std::uint32_t crc32(std::string_view bytes);

}  // namespace tumble
