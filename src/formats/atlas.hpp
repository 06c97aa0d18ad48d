#pragma once

#include <map>

#include "formats/fields.hpp"
#include "formats/image.hpp"

namespace tumble {

/// A texture atlas (sprite sheet): named frames on one or more images.
struct Atlas {
  struct Frame {
    std::string name{};
    std::size_t image = 0;
    /// Where the frame is on its image. The width and height are those of the frame when upright.
    Region region{};
    /// Whether the frame is stored on the image rotated 90 degrees clockwise.
    bool rotated = false;
    /// The frame's size before its transparent border was trimmed.
    Vec2 size{};
    /// The offset from the top left of the untrimmed frame to that of the part kept, with y down.
    Vec2 trimmed_off{};
    Vec2 anchor{0.5F, 0.5F};
    /// The frame's duration in an animation, or 0 if the file gives none.
    float seconds = 0;
  };

  /// Finds a frame by its name or an alias, with or without the extension. Returns null if there is
  /// none.
  const Frame* find(std::string_view name) const;
  /// Like `find`, but falls back on a slow search that ignores letter case and accent form.
  const Frame* find_in_any_case(std::string_view name) const;
  /// Returns the frames of the tag `name`, or else the frames whose names begin with `name`, in
  /// natural order, or in file order if they have durations. An empty name gives all frames. If
  /// nothing matches, the name is tried in any letter case.
  std::vector<const Frame*> animation(std::string_view name) const;

  /// The atlas's pages. An image's `name` may be empty, or name a file that has since been renamed.
  std::vector<ImageSource> images{};
  std::vector<Frame> frames{};
  std::map<std::string, std::size_t, std::less<>> names{};
  std::map<std::string, std::vector<std::size_t>, std::less<>> tags{};
};

/// The version of the format that `tumble atlas` writes, which is TexturePacker's JSON.
inline constexpr int atlas_format = 1;

bool is_atlas(const Value& tree);
/// Reads a Cocos plist of format 0 to 3, or TexturePacker's or Aseprite's JSON.
Atlas read_atlas(const Fields& root);

}  // namespace tumble
