#pragma once

#include <string>
#include <string_view>

namespace tumble::cli {

/// Returns `text` with every `mark` replaced by `by`.
std::string replaced(std::string text, std::string_view mark, std::string_view by);
/// Escapes text for XML and HTML.
std::string escaped(std::string_view text);

}  // namespace tumble::cli
