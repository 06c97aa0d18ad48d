#pragma once

#include <string_view>

// Players and editors put a sound's title and cover in tags round it, which no decoder expects.
namespace tumble::audio {

/// Without the ID3v2 tags at its start.
std::string_view after_tags(std::string_view file);
/// Without the ID3v1, ID3v2, APE and Lyrics3 tags at its end.
std::string_view before_tags(std::string_view file);

}  // namespace tumble::audio
