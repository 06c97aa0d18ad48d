#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tumble {

/// Returns the end of an error message about an unknown name: `; did you mean "spikes"?` if one of
/// `known` is close, or else a list of them if they are few.
std::string suggestion(std::string_view wrong, const std::vector<std::string>& known);

}  // namespace tumble
