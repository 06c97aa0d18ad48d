#include "platform/sdl/text_input.hpp"

#include <memory>

#include <SDL.h>

#include "core/utf8.hpp"
#include "platform/sdl/key_codes.hpp"

namespace tumble::platform {
namespace {

using Owned = std::unique_ptr<char, decltype(&SDL_free)>;

void use_shortcut(SDL_Keycode letter, TextEdit& edit) {
  if (letter == SDLK_a) edit = {edit.text, static_cast<int>(utf8::length(edit.text)), 0};
  if (letter == SDLK_v) insert(edit, utf8::repaired(Owned{SDL_GetClipboardText(), SDL_free}.get()));
  if ((letter != SDLK_c && letter != SDLK_x) || edit.caret == edit.anchor) return;
  SDL_SetClipboardText(selection_of(edit).c_str());
  if (letter == SDLK_x) insert(edit, "");
}

}  // namespace

void TextInput::start(const TextEdit& edit, const SDL_Rect& area) {
  SDL_Rect place = area;  // Older versions of SDL take a non-const pointer.
  SDL_SetTextInputRect(&place);
  if (!edit_) SDL_StartTextInput();
  edit_ = edit;
}

void TextInput::stop() {
  if (edit_) SDL_StopTextInput();
  edit_.reset();
}

bool TextInput::take_key(const SDL_Event& event, TextEdit& edit) {
  const SDL_Keysym& symbol = event.key.keysym;
  const std::optional<Key> key = key_of_scancode(symbol.scancode);
  if (edit.is_composing()) return true;
  if (key && leaves_text_field(*key)) return false;
  // Windows reports AltGr, which types letters, as control and alt.
  const bool shortcut = (symbol.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (symbol.mod & KMOD_ALT) == 0;
  const bool moved = key && press(edit, *key, (symbol.mod & KMOD_SHIFT) != 0,
                                  (symbol.mod & (KMOD_CTRL | KMOD_ALT)) != 0);
  if (!moved && shortcut) use_shortcut(symbol.sym, edit);
  return true;
}

bool TextInput::take(const SDL_Event& event, std::vector<Event>& events) {
  if (!edit_) return false;
  const TextEdit before = *edit_;
  if (event.type == SDL_TEXTINPUT) {
    insert(*edit_, event.text.text);
  } else if (event.type == SDL_TEXTEDITING) {
    compose(*edit_, event.edit.text);
#if SDL_VERSION_ATLEAST(2, 0, 22)
  } else if (event.type == SDL_TEXTEDITING_EXT) {
    compose(*edit_, Owned{event.editExt.text, SDL_free}.get());
#endif
  } else if (event.type != SDL_KEYDOWN || !take_key(event, *edit_)) {
    return false;
  }
  if (*edit_ != before) events.push_back({.type = Event::Type::edit, .edit = *edit_});
  return true;
}

}  // namespace tumble::platform
