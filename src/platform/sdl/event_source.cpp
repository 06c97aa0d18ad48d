#include "platform/sdl/event_source.hpp"

#include <SDL.h>

#include "platform/key_table.hpp"
#include "platform/sdl/key_codes.hpp"
#include "platform/sdl/system_requests.hpp"

namespace tumble::platform {
namespace {

using Type = Event::Type;

constexpr float pixels_per_notch = 80;

bool is_paste(const SDL_Event& event) {
  const SDL_Keysym& key = event.key.keysym;
  return event.type == SDL_KEYDOWN && key.sym == SDLK_v && (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
}

/// Reports the undo and redo shortcuts by their letter, not by the key's position, as German and
/// French keyboards have Z or Y in other places. Returns whether it added events.
bool add_undo(const SDL_Event& event, std::vector<Event>& events) {
  const SDL_Keysym& key = event.key.keysym;
  if (event.type != SDL_KEYDOWN || (key.mod & (KMOD_CTRL | KMOD_GUI)) == 0) return false;
  const Key letter = key.sym == SDLK_z ? Key::z : Key::y;
  if ((key.sym != SDLK_z && key.sym != SDLK_y) || key_of_scancode(key.scancode) == letter)
    return false;
  for (const Type type : {Type::key_down, Type::key_up})
    events.push_back({type, static_cast<int>(letter)});
  return true;
}

float tilt_of(const SDL_ControllerAxisEvent& event) {
  const float tilt = static_cast<float>(event.value) / 32767;
  const bool vertical =
      event.axis == SDL_CONTROLLER_AXIS_LEFTY || event.axis == SDL_CONTROLLER_AXIS_RIGHTY;
  return beyond_dead_zone(vertical ? -tilt : tilt);
}

void add_window_event(int what, std::vector<Event>& events) {
  if (what == SDL_WINDOWEVENT_FOCUS_LOST || what == SDL_WINDOWEVENT_MINIMIZED) {
    events.push_back({Type::focus_lost});
  } else if (what == SDL_WINDOWEVENT_FOCUS_GAINED) {
    events.push_back({Type::focus_gained});
  }
}

}  // namespace

void EventSource::poll(Vec2 window, std::vector<Event>& events) {
  const auto add_mouse = [&](Type type, int x, int y) {
    const Vec2 share = (Vec2{x, y} + Vec2{0.5F, 0.5F}) / window;
    events.push_back({type, 0, {share.x, 1 - share.y}});
  };
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    if (typing.take(event, events)) continue;
    switch (event.type) {
      case SDL_DROPTEXT:
      case SDL_DROPFILE:
        events.push_back(event.type == SDL_DROPFILE
                             ? dropped_file(event.drop.file)
                             : Event{.type = Type::link, .text = event.drop.file});
        SDL_free(event.drop.file);
        break;
      case SDL_QUIT: events.push_back({Type::quit}); break;
      case SDL_WINDOWEVENT: add_window_event(event.window.event, events); break;
      case SDL_MOUSEMOTION: add_mouse(Type::pointer_move, event.motion.x, event.motion.y); break;
      case SDL_MOUSEBUTTONDOWN:
      case SDL_MOUSEBUTTONUP:
        if (event.button.button != SDL_BUTTON_LEFT) break;
        add_mouse(event.type == SDL_MOUSEBUTTONDOWN ? Type::pointer_down : Type::pointer_up,
                  event.button.x, event.button.y);
        break;
      case SDL_MOUSEWHEEL: {
        int x = 0;
        int y = 0;
        SDL_GetMouseState(&x, &y);
        add_mouse(Type::wheel, x, y);
        events.back().value =
            (event.wheel.preciseX - event.wheel.preciseY) * pixels_per_notch / window.y;
        break;
      }
      case SDL_FINGERDOWN:
      case SDL_FINGERMOTION:
      case SDL_FINGERUP: add_finger(event, events); break;
      case SDL_KEYDOWN:
      case SDL_KEYUP:
        if (event.key.repeat != 0 || add_undo(event, events)) break;
        if (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_F11)
          toggle_full_screen(SDL_GetWindowFromID(event.key.windowID));
        if (is_paste(event)) events.push_back(carry_out({SystemRequest::paste}));
        if (const auto key = key_of_scancode(event.key.keysym.scancode)) {
          devices_.press(MergedDevices::keyboard, event.key.keysym.scancode, *key,
                         event.type == SDL_KEYDOWN, events);
        }
        // Polling stops here, as later events may be meant for a text field that this key is about
        // to focus.
        if (event.type == SDL_KEYDOWN && !events.empty() &&
            moves_typing(static_cast<Key>(events.back().id)))
          return;
        break;
      case SDL_CONTROLLERBUTTONDOWN:
      case SDL_CONTROLLERBUTTONUP:
        if (const auto key = key_of_pad_button(event.cbutton.button)) {
          devices_.press(event.cbutton.which, event.cbutton.button, *key, event.cbutton.state != 0,
                         events);
        }
        break;
      case SDL_CONTROLLERAXISMOTION:
        if (event.caxis.axis < axis_count)  // SDL lists the axes in the same order as `Axis`.
          devices_.tilt(event.caxis.which, event.caxis.axis, tilt_of(event.caxis), events);
        break;
      case SDL_CONTROLLERDEVICEADDED: SDL_GameControllerOpen(event.cdevice.which); break;
      case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
        devices_.unplug(event.cdevice.which, events);
        break;
      default: break;
    }
  }
}

void EventSource::add_finger(const SDL_Event& event, std::vector<Event>& events) {
  const SDL_TouchFingerEvent& touch = event.tfinger;
  // A trackpad's fingers are not on the screen.
  if (SDL_GetTouchDeviceType(touch.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
  const Finger finger{touch.touchId, touch.fingerId};
  auto slot = std::find(fingers_.begin() + 1, fingers_.end(), finger);
  if (slot == fingers_.end() && event.type == SDL_FINGERDOWN) {
    slot = std::find(fingers_.begin() + 1, fingers_.end(), std::nullopt);
  }
  if (slot == fingers_.end()) return;
  *slot = event.type == SDL_FINGERUP ? std::nullopt : std::optional{finger};
  const Type type = event.type == SDL_FINGERDOWN ? Type::pointer_down
                    : event.type == SDL_FINGERUP ? Type::pointer_up
                                                 : Type::pointer_move;
  events.push_back({type, static_cast<int>(slot - fingers_.begin()), {touch.x, 1 - touch.y}});
}

}  // namespace tumble::platform
