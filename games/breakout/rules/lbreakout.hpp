#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tumble/levels/level.hpp>

namespace breakout {

/// Reads an LBreakout level set from the result of `decode_text`.
std::vector<tumble::Level> read_lbreakout(std::string_view text, const std::string& file);

}  // namespace breakout
