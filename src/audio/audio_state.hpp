#pragma once

#include <array>
#include <functional>
#include <map>
#include <set>
#include <string>

#include <tumble/audio/audio.hpp>

#include "audio/mixer.hpp"

namespace tumble {

/// What stands behind `Audio`.
struct Audio::State {
  /// Gives a named file's contents, or throws an `InputError`.
  std::function<Bytes(std::string_view)> load{};
  /// Whether anything is taking the mixer's output. If not, effects are checked and dropped.
  bool audible = false;
  audio::Mixer mixer{};
  std::array<float, 3> volumes{1, 1, 1};
  std::map<std::string, std::shared_ptr<const audio::Samples>, std::less<>> effects{};
  /// Files that have been warned of.
  std::set<std::string, std::less<>> broken{};
  std::string music{};
};

}  // namespace tumble
