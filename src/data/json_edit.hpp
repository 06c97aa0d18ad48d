#pragma once

#include <string>
#include <string_view>

#include <tumble/data/value.hpp>

namespace tumble {

/// Returns the text of a JSON file with one member of its outermost object replaced or added. The
/// file's comments, layout and line ends are kept, and UTF-16 becomes UTF-8. `levels` is as for
/// `to_json`. A file that is not a JSON object is an `InputError`.
std::string with_json_member(std::string_view bytes, const std::string& file, std::string_view key,
                             const Value& value, int levels = 0);

}  // namespace tumble
