#pragma once

#include "app/game_state.hpp"

// Pictures of assets, drawn by the engine as a game would draw them.
namespace tumble::cli {

/// A game with one empty scene.
struct Studio {
  Studio();

  SceneState& scene_state() const { return state.director.top(); }
  /// One design pixel to a pixel, unless that would be larger than an image can be.
  Image shoot(Rect area, Color background) const;

  Game game;
  GameState& state = GameState::of(game);
  AssetCache& cache = state.cache;
};

Image draw_image(Studio& studio, std::shared_ptr<const gfx::Texture> texture);
/// On the canvas that Tiled's own rasterizer would use, without objects.
Image draw_map(Studio& studio, const std::string& file, const tiled::Map& map);
/// Each frame upright in its untrimmed box, with its name.
Image draw_atlas(Studio& studio, const AssetFile& file, const Atlas& atlas);
/// At three moments of its life.
Image draw_particles(Studio& studio, const std::string& file, const Emitter& emitter);
/// Its waveform, from the loudest sample of each short stretch, which is from 0 to 1.
Image draw_sound(Studio& studio, const std::vector<float>& peaks);
Image draw_font(Studio& studio, const std::string& file, std::u32string characters);

}  // namespace tumble::cli
