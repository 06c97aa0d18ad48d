#include "platform/key_table.hpp"

#include <array>

#include <SDL.h>

namespace tumble::platform {
namespace {

struct Row {
  std::string_view name;
  /// A scancode, or from `pad_a` on a controller button.
  int code;
  int other_code = -1;
};

// In the order of the enum.
constexpr std::array<Row, key_count> rows{{
    {"a", SDL_SCANCODE_A},
    {"b", SDL_SCANCODE_B},
    {"c", SDL_SCANCODE_C},
    {"d", SDL_SCANCODE_D},
    {"e", SDL_SCANCODE_E},
    {"f", SDL_SCANCODE_F},
    {"g", SDL_SCANCODE_G},
    {"h", SDL_SCANCODE_H},
    {"i", SDL_SCANCODE_I},
    {"j", SDL_SCANCODE_J},
    {"k", SDL_SCANCODE_K},
    {"l", SDL_SCANCODE_L},
    {"m", SDL_SCANCODE_M},
    {"n", SDL_SCANCODE_N},
    {"o", SDL_SCANCODE_O},
    {"p", SDL_SCANCODE_P},
    {"q", SDL_SCANCODE_Q},
    {"r", SDL_SCANCODE_R},
    {"s", SDL_SCANCODE_S},
    {"t", SDL_SCANCODE_T},
    {"u", SDL_SCANCODE_U},
    {"v", SDL_SCANCODE_V},
    {"w", SDL_SCANCODE_W},
    {"x", SDL_SCANCODE_X},
    {"y", SDL_SCANCODE_Y},
    {"z", SDL_SCANCODE_Z},
    {"digit0", SDL_SCANCODE_0},
    {"digit1", SDL_SCANCODE_1},
    {"digit2", SDL_SCANCODE_2},
    {"digit3", SDL_SCANCODE_3},
    {"digit4", SDL_SCANCODE_4},
    {"digit5", SDL_SCANCODE_5},
    {"digit6", SDL_SCANCODE_6},
    {"digit7", SDL_SCANCODE_7},
    {"digit8", SDL_SCANCODE_8},
    {"digit9", SDL_SCANCODE_9},
    {"f1", SDL_SCANCODE_F1},
    {"f2", SDL_SCANCODE_F2},
    {"f3", SDL_SCANCODE_F3},
    {"f4", SDL_SCANCODE_F4},
    {"f5", SDL_SCANCODE_F5},
    {"f6", SDL_SCANCODE_F6},
    {"f7", SDL_SCANCODE_F7},
    {"f8", SDL_SCANCODE_F8},
    {"f9", SDL_SCANCODE_F9},
    {"f10", SDL_SCANCODE_F10},
    {"f11", SDL_SCANCODE_F11},
    {"f12", SDL_SCANCODE_F12},
    {"left", SDL_SCANCODE_LEFT},
    {"right", SDL_SCANCODE_RIGHT},
    {"up", SDL_SCANCODE_UP},
    {"down", SDL_SCANCODE_DOWN},
    {"space", SDL_SCANCODE_SPACE},
    {"enter", SDL_SCANCODE_RETURN, SDL_SCANCODE_KP_ENTER},
    {"escape", SDL_SCANCODE_ESCAPE, SDL_SCANCODE_AC_BACK},
    {"tab", SDL_SCANCODE_TAB},
    {"backspace", SDL_SCANCODE_BACKSPACE},
    {"del", SDL_SCANCODE_DELETE},
    {"home", SDL_SCANCODE_HOME},
    {"end", SDL_SCANCODE_END},
    {"page_up", SDL_SCANCODE_PAGEUP},
    {"page_down", SDL_SCANCODE_PAGEDOWN},
    {"shift", SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
    {"control", SDL_SCANCODE_LCTRL, SDL_SCANCODE_RCTRL},
    {"alt", SDL_SCANCODE_LALT, SDL_SCANCODE_RALT},
    {"command", SDL_SCANCODE_LGUI, SDL_SCANCODE_RGUI},
    {"minus", SDL_SCANCODE_MINUS, SDL_SCANCODE_KP_MINUS},
    {"equals", SDL_SCANCODE_EQUALS},
    {"comma", SDL_SCANCODE_COMMA},
    {"period", SDL_SCANCODE_PERIOD},
    {"slash", SDL_SCANCODE_SLASH},
    {"left_bracket", SDL_SCANCODE_LEFTBRACKET},
    {"right_bracket", SDL_SCANCODE_RIGHTBRACKET},
    {"pad_a", SDL_CONTROLLER_BUTTON_A},
    {"pad_b", SDL_CONTROLLER_BUTTON_B},
    {"pad_x", SDL_CONTROLLER_BUTTON_X},
    {"pad_y", SDL_CONTROLLER_BUTTON_Y},
    {"pad_left", SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"pad_right", SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"pad_up", SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"pad_down", SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {"pad_left_shoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {"pad_right_shoulder", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {"pad_start", SDL_CONTROLLER_BUTTON_START},
    {"pad_back", SDL_CONTROLLER_BUTTON_BACK},
}};

template <class Matches>
std::optional<Key> find_key(Key first, Key last, Matches matches) {
  for (auto i = static_cast<std::size_t>(first); i <= static_cast<std::size_t>(last); ++i) {
    if (matches(rows[i])) return static_cast<Key>(i);
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Key key) { return rows.at(static_cast<std::size_t>(key)).name; }

std::optional<Key> key_named(std::string_view name) {
  return find_key(Key::a, Key::pad_back, [=](const Row& row) { return row.name == name; });
}

std::optional<Key> key_of_scancode(int scancode) {
  return find_key(Key::a, Key::right_bracket, [=](const Row& row) {
    return row.code == scancode || row.other_code == scancode;
  });
}

std::optional<Key> key_of_pad_button(int button) {
  return find_key(Key::pad_a, Key::pad_back, [=](const Row& row) { return row.code == button; });
}

}  // namespace tumble::platform
