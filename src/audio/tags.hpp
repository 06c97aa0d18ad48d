#pragma once

#include <string_view>

// Players and editors put a sound's title and cover art in metadata tags before or after the audio.
// The decoders do not expect them, so these functions strip them.
namespace tumble::audio {

/// Returns the file without the ID3v2 tags at its start.
std::string_view after_tags(std::string_view file);
/// Returns the file without the ID3v1, ID3v2, APE and Lyrics3 tags at its end.
std::string_view before_tags(std::string_view file);

}  // namespace tumble::audio
