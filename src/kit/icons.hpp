#pragma once

#include <tumble/kit/theme.hpp>

namespace tumble::kit {

// clang-format off
enum class Icon {
  levels, retry, rewind, hint, back, undo, redo, lock, tick, pencil, move, erase, turn, flip, bin,
  copy, download, plus, minus,
};
// clang-format on

/// Draws an icon, about 44 design pixels across, centred on `parent`.
void add_icon(Scene& scene, const Theme& theme, Icon icon, const Node& parent);

}  // namespace tumble::kit
