#pragma once

#include <optional>
#include <string>

#include <tumble/data/value.hpp>

#include "formats/atlas_packer.hpp"

// Each command returns its report, and throws an `InputError` for a file that it cannot use.
namespace tumble::cli {

/// The kind that `inspect` marks its PNG with, so that a later run may overwrite the file.
inline constexpr std::string_view preview_kind = "a preview";

/// Runs `tumble inspect`: describes an asset, and draws it to the file `png` if that is given.
Value inspect(const std::string& path, const std::optional<std::string>& png);
/// Runs `tumble atlas`: packs a folder's images. `out` is the atlas's path, with or without
/// `.json`.
Value pack_folder(const std::string& folder, const std::string& out, const PackingDef& def);

}  // namespace tumble::cli
