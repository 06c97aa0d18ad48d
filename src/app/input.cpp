#include "app/input.hpp"

#include <utility>

#include <tumble/data/json.hpp>

#include "core/check.hpp"
#include "core/utf8.hpp"

namespace tumble {
namespace {

int quantised(float pixels) {
  constexpr auto limit = static_cast<float>(Input::farthest);
  return static_cast<int>(
      std::lround(std::clamp(check::finite("a place", pixels) * Input::per_pixel, -limit, limit)));
}

template <class T>
bool change(T& value, T to) {
  return std::exchange(value, to) != to;
}

template <class Bits>
bool change(Bits& bits, std::size_t index, bool to) {
  const bool changed = bits.test(index) != to;
  bits.set(index, to);
  return changed;
}

}  // namespace

Input Input::pointer(Type type, int id, Vec2 at) {
  check::within("pointer", static_cast<float>(id), 0, platform::most_pointers - 1);
  return {type, {id, quantised(at.x), quantised(at.y)}};
}

Input Input::key(Key key, bool is_down) {
  return {is_down ? key_down : key_up, {static_cast<int>(key)}};
}

Input Input::tilt(Axis which, float value) {
  const auto steps = std::lround(check::within("tilt", value, -1, 1) * per_tilt);
  return {axis, {static_cast<int>(which), static_cast<int>(steps)}};
}

Input Input::scroll(Vec2 at, float pixels) {
  return {wheel, {quantised(pixels), quantised(at.x), quantised(at.y)}};
}

Input Input::typed(const platform::TextEdit& line) {
  return {edit, {line.caret, line.anchor, line.composing_from, line.composing_to}, line.text};
}

Input Input::heard(const Value& news) { return {.type = saves, .text = to_json(news)}; }
Value Input::news() const { return parse_json(text, "another window's saves"); }

Input Input::areas(Rect visible, Rect safe) {
  Input input{view};
  std::size_t next = 0;
  for (const Rect area : {visible, safe}) {
    const int left = std::min(quantised(area.min.x), farthest - 1);
    const int bottom = std::min(quantised(area.min.y), farthest - 1);
    for (const int edge : {left, bottom, std::max(left + 1, quantised(area.max.x)),
                           std::max(bottom + 1, quantised(area.max.y))}) {
      input.values.at(next++) = edge;
    }
  }
  return input;
}

std::optional<Input> Input::of(const platform::Event& event, const Transform& to_design) {
  using Raw = platform::Event::Type;
  switch (event.type) {
    case Raw::pointer_down: return pointer(down, event.id, to_design.point(event.at));
    case Raw::pointer_move: return pointer(move, event.id, to_design.point(event.at));
    case Raw::pointer_up: return pointer(up, event.id, to_design.point(event.at));
    case Raw::pointer_cancel: return Input{cancel, {event.id}};
    case Raw::key_down: return Input{key_down, {event.id}};
    case Raw::key_up: return Input{key_up, {event.id}};
    case Raw::axis: return tilt(static_cast<Axis>(event.id), event.value);
    case Raw::focus_lost: return Input{focus, {0}};
    case Raw::focus_gained: return Input{focus, {1}};
    case Raw::link: return Input{.type = link, .text = utf8::repaired(event.text)};
    case Raw::shared: return Input{shared, {event.id}};
    case Raw::wheel: return scroll(to_design.point(event.at), event.value * to_design.y.y);
    case Raw::edit: return typed(event.edit);
    default: return std::nullopt;
  }
}

bool InputState::apply(const Input& input) {
  const auto id = static_cast<std::size_t>(input.values[0]);
  // Only a firm tilt of the left stick counts as using the gamepad. Triggers and drift do not.
  const bool steers = input.type == Input::axis && id < 2 &&
                      std::abs(input.values[1]) > static_cast<int>(Input::per_tilt / 2);
  if (input.type == Input::down || input.type == Input::key_down || steers)
    by_keys = input.type != Input::down;
  switch (input.type) {
    case Input::down: places.at(id) = input.point(1); return change(pointers, id, true);
    case Input::move:
      return (id == 0 || pointers.test(id)) && change(places.at(id), input.point(1));
    case Input::up:
    case Input::cancel: return change(pointers, id, false);
    case Input::key_down:
    case Input::key_up: return change(keys, id, input.type == Input::key_down);
    case Input::axis:
      return change(axes.at(id), static_cast<float>(input.values[1]) / Input::per_tilt);
    case Input::focus:
      // Everything held is released now, as the real releases will go to another window.
      if (id == 0) {
        keys.reset();
        pointers.reset();
        axes = {};
      }
      return change(focused, id != 0);
    case Input::view: {
      const bool resized = change(visible, Rect{input.point(0), input.point(2)});
      return change(safe, Rect{input.point(4), input.point(6)}) || resized;
    }
    case Input::link: link = input.text; return true;
    case Input::day: return change(today, input.values[0]);
    case Input::shared:
    case Input::wheel:
    case Input::edit:
    case Input::saves:
    case Input::job: return true;
  }
  return false;
}

}  // namespace tumble
