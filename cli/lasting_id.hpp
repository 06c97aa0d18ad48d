#pragma once

#include <string>

// A game with no "id" in its tumble.json saves under an id made from its name, title or folder, any
// of which may change. These functions write that id into tumble.json, so that the saves survive a
// rename.
namespace tumble::cli {

/// Writes the id before a game is packed, and creates tumble.json if there is none.
void write_down_id(const std::string& folder);
/// Writes the id only if the game has saves. It is called before and after a project is run.
void write_down_id_if_saved(const std::string& folder);

}  // namespace tumble::cli
