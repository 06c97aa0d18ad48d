#pragma once

#include <optional>
#include <string>

#include <tumble/data/value.hpp>

#include "formats/atlas_packer.hpp"

// Each command returns its report, and throws an `InputError` for a file that it cannot use.
namespace tumble::cli {

/// What `inspect` marks its PNG as.
inline constexpr std::string_view preview_kind = "a preview";

Value inspect(const std::string& path, const std::optional<std::string>& png);
/// `out` is the atlas's path, with or without `.json`.
Value pack_folder(const std::string& folder, const std::string& out, const PackingDef& def);

}  // namespace tumble::cli
