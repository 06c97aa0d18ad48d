#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tumble {

/// The end of an error about an unknown name: `; did you mean "spikes"?` if one of `known` is
/// close, or else a list of them.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& known);

}  // namespace tumble
