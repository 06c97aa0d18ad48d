#pragma once

#include <span>

#include <tumble/core/embedded_file.hpp>

namespace rope {

/// Returns the embedded files of the game's levels/ folder, in order.
std::span<const tumble::EmbeddedFile> level_files();

}  // namespace rope
