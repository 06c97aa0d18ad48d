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

/// One input event, as the game receives it and a replay stores it. Its numbers are integers, so
/// that a replay loses no precision.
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
  /// Positions are stored in eighths of a design pixel, and the tilt of an axis in 128ths.
  static constexpr float per_pixel = 8;
  static constexpr float per_tilt = 128;
  static constexpr int farthest = 1 << 24;

  Type type = down;
  /// The event's numbers, by type. A pointer event has its id, x and y. A key event has the key.
  /// `axis` has the axis and its tilt. `focus` has 1 or 0. `view` has the corners of the visible
  /// area and then of the safe area. `shared` has a `Shared`. `wheel` has the distance scrolled, x
  /// and y. `edit` has the four positions of a `TextEdit`. `job` has the job's id and its steps.
  /// `day` has the day.
  std::array<int, 8> values{};
  /// The text of a `link` or an `edit`. For `saves`, the JSON of what another window has saved.
  std::string text{};

  static Input pointer(Type type, int id, Vec2 at);
  static Input key(Key key, bool is_down);
  static Input tilt(Axis which, float value);
  static Input scroll(Vec2 at, float pixels);
  static Input typed(const platform::TextEdit& line);
  static Input heard(const Value& news);
  static Input areas(Rect visible, Rect safe);
  /// Converts a window event, or returns nothing if games do not receive that kind of event.
  /// `to_design` maps a pointer's position to design pixels.
  static std::optional<Input> of(const platform::Event& event, const Transform& to_design);

  Vec2 point(std::size_t first) const { return Vec2{values[first], values[first + 1]} / per_pixel; }
  /// Parses the saved values that a `saves` input holds.
  Value news() const;
  platform::TextEdit text_edit() const {
    return {text, values[0], values[1], values[2], values[3]};
  }
  friend bool operator==(const Input&, const Input&) = default;
};

/// The present state of all input: the keys and pointers that are down, the axes, focus and view.
struct InputState {
  /// Applies one input. Returns false if it changes nothing, as when a key that is down goes down.
  bool apply(const Input& input);

  std::bitset<platform::key_count> keys;
  std::bitset<platform::most_pointers> pointers;
  std::array<Vec2, platform::most_pointers> places{};
  std::array<float, platform::axis_count> axes{};
  bool focused = true;
  /// Whether keys or a gamepad were used more recently than a pointer.
  bool by_keys = false;
  Rect visible;
  Rect safe;
  std::string link;
  int today = 0;
};

}  // namespace tumble
