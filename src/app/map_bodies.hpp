#pragma once

#include "app/scene_state.hpp"

namespace tumble {

/// Makes the bodies that a map asks for, and keeps them in step with its tiles.
void add_map_bodies(SceneState& scene_state, const TileMap& map, const TileMapDef& def);

}  // namespace tumble
