#pragma once

#include <map>

#include "formats/fields.hpp"
#include "formats/image.hpp"

namespace tumble {

/// Named pictures on one or more images.
struct Atlas {
  struct Frame {
    std::string name{};
    std::size_t image = 0;
    /// Its width and height are those of the upright picture.
    Region region{};
    /// Whether it lies on the image a quarter turn clockwise.
    bool rotated = false;
    /// Before trimming.
    Vec2 size{};
    /// From the top left of that to the top left of what was kept; y is down.
    Vec2 trimmed_off{};
    Vec2 anchor{0.5F, 0.5F};
    /// 0 if the file gives none.
    float seconds = 0;
  };

  /// By its name or an alias, with or without the extension. Null if there is none.
  const Frame* find(std::string_view name) const;
  /// The same, or else slowly, by a name that matches as a file's does.
  const Frame* find_in_any_case(std::string_view name) const;
  /// The frames of a tag; or those whose names begin so, in natural order; or for an empty name,
  /// all of them. If there are none, the name is tried in any letter case.
  std::vector<const Frame*> animation(std::string_view name) const;

  /// `name` may be empty, or stale.
  std::vector<ImageSource> images{};
  std::vector<Frame> frames{};
  std::map<std::string, std::size_t, std::less<>> names{};
  std::map<std::string, std::vector<std::size_t>, std::less<>> tags{};
};

/// The version of what `tumble atlas` writes, which is TexturePacker's JSON.
inline constexpr int atlas_format = 1;

bool is_atlas(const Value& tree);
/// Cocos plists of formats 0 to 3, and TexturePacker's and Aseprite's JSON.
Atlas read_atlas(const Fields& root);

}  // namespace tumble
