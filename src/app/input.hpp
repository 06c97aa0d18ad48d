#pragma once

#include <array>
#include <bitset>
#include <optional>

#include <tumble/core/geometry.hpp>
#include <tumble/data/value.hpp>
#include <tumble/platform/keys.hpp>

#include "core/transform.hpp"
#include "platform/event.hpp"
#include "platform/key_table.hpp"

namespace tumble {

/// One piece of input as the game gets it and a replay stores it: in whole numbers, so that nothing
/// is lost between the two.
struct Input {
  enum Type {
    down,
    move,
    up,
    cancel,
    key_down,
    key_up,
    axis,
    focus,
    view,
    link,
    shared,
    wheel,
    edit,
    job,
    day,
    saves
  };
  /// Places are in eighths of a design pixel, and an axis in 128ths.
  static constexpr float per_pixel = 8;
  static constexpr float per_tilt = 128;
  static constexpr int farthest = 1 << 24;

  Type type = down;
  /// A pointer, x and y; a key; an axis and its tilt; 1 or 0 for the focus; the corners of the
  /// visible area and then of the safe area; a `Shared`; how far a wheel scrolls, x and y; the four
  /// places of a `TextEdit`; a job and its steps; or the day.
  std::array<int, 8> values{};
  /// Of a link or an edit; or the JSON of what another window has saved.
  std::string text{};

  static Input pointer(Type type, int id, Vec2 at);
  static Input key(Key key, bool is_down);
  static Input tilt(Axis which, float value);
  static Input scroll(Vec2 at, float pixels);
  static Input typed(const platform::TextEdit& line);
  static Input heard(const Value& news);
  static Input areas(Rect visible, Rect safe);
  /// Nothing for an event that games do not hear of. `to_design` maps a pointer's place.
  static std::optional<Input> of(const platform::Event& event, const Transform& to_design);

  Vec2 point(std::size_t first) const { return Vec2{values[first], values[first + 1]} / per_pixel; }
  /// The object that a `saves` input holds.
  Value news() const;
  platform::TextEdit text_edit() const {
    return {text, values[0], values[1], values[2], values[3]};
  }
  friend bool operator==(const Input&, const Input&) = default;
};

/// What is held down now.
struct InputState {
  /// Takes the input in. False if it changes nothing, as a key going down twice does not.
  bool apply(const Input& input);

  std::bitset<platform::key_count> keys;
  std::bitset<platform::most_pointers> pointers;
  std::array<Vec2, platform::most_pointers> places{};
  std::array<float, platform::axis_count> axes{};
  bool focused = true;
  /// Whether keys or a pad were used more lately than a pointer.
  bool by_keys = false;
  Rect visible;
  Rect safe;
  std::string link;
  int today = 0;
};

}  // namespace tumble
