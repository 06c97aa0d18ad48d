#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The two decompressors return nothing if the data is damaged, or unpacks to more than `limit`
// bytes.
namespace tumble {

/// Decompresses gzip or zlib data, and verifies its checksum.
std::optional<std::string> inflate(std::string_view packed, std::size_t limit);
std::optional<std::string> unpack_zstd(std::string_view packed, std::size_t limit);
/// Decodes base64, ignoring white space. Returns nothing if the text is not valid base64.
std::optional<std::string> decode_base64(std::string_view text);

std::string encode_base64(std::string_view bytes);
std::uint32_t crc32(std::string_view bytes);

}  // namespace tumble
