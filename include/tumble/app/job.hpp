#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <tumble/gfx/texture_def.hpp>

namespace tumble {

/// Long work, spread over frames. How many steps each tick got is recorded as input, so a replay is
/// exact.
struct JobDef {
  /// Does a little, and returns the share that is done. 1 ends the job.
  std::function<float()> step{};
  /// In seconds a frame. No step begins once it is spent.
  float budget = 0.004F;
  /// Called in each tick in which steps were taken.
  std::function<void(float share)> on_progress{};
  std::function<void()> on_done{};
  /// How many steps each tick gets in a run without the clock, such as a test.
  int unclocked_steps = 1;
};

/// A job that loads assets as `Assets::load` does, a file at each step.
struct PreloadDef {
  std::vector<std::string> assets{};
  std::optional<TextureDef> textures{};
  float budget = 0.004F;
  std::function<void(float share)> on_progress{};
  std::function<void()> on_done{};
};

}  // namespace tumble
