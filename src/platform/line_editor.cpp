#include "platform/line_editor.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace tumble::platform {
namespace {

int length_of(std::string_view text) { return static_cast<int>(utf8::length(text)); }

/// Returns the position one character or word from `at`, in the direction `way` (-1 or 1).
int next_stop(const TextEdit& edit, int at, int way, bool by_word) {
  const int end = way < 0 ? 0 : length_of(edit.text);
  const auto space_ahead = [&] { return utf8::part(edit.text, at - (way < 0 ? 1 : 0), 1) == " "; };
  if (!by_word) return at == end ? at : at + way;
  while (at != end && space_ahead()) at += way;
  while (at != end && !space_ahead()) at += way;
  return at;
}

/// Replaces the composition or the selection with `text`, and returns where the new text begins.
int replace(TextEdit& edit, std::string_view text) {
  const int from = edit.is_composing() ? edit.composing_from : std::min(edit.caret, edit.anchor);
  const int to = edit.is_composing() ? edit.composing_to : std::max(edit.caret, edit.anchor);
  std::string middle{utf8::part(text, 0, longest_edit - (length_of(edit.text) - (to - from)))};
  std::replace_if(
      middle.begin(), middle.end(), [](unsigned char c) { return c < ' '; }, ' ');
  const int end = from + length_of(middle);
  edit = {std::string{utf8::part(edit.text, 0, from)}.append(middle).append(
              utf8::part(edit.text, to, longest_edit)),
          end, end};
  return from;
}

}  // namespace

void insert(TextEdit& edit, std::string_view text) { replace(edit, text); }

void compose(TextEdit& edit, std::string_view text) {
  if (text.empty() && !edit.is_composing()) return;
  const int from = replace(edit, text);
  if (text.empty()) return;
  edit.composing_from = from;
  edit.composing_to = edit.caret;
}

bool press(TextEdit& edit, Key key, bool selecting, bool by_word) {
  if (edit.is_composing()) return false;  // The input method handles the keys.
  const bool has_selection = edit.caret != edit.anchor;
  const int way = key == Key::left || key == Key::backspace || key == Key::home ? -1 : 1;
  if (key == Key::backspace || key == Key::del) {
    if (!has_selection) edit.anchor = next_stop(edit, edit.caret, way, by_word);
    replace(edit, "");
    return true;
  }
  if (key == Key::home || key == Key::end) {
    edit.caret = way < 0 ? 0 : length_of(edit.text);
  } else if (key != Key::left && key != Key::right) {
    return false;
  } else if (has_selection && !selecting) {
    edit.caret = way < 0 ? std::min(edit.caret, edit.anchor) : std::max(edit.caret, edit.anchor);
  } else {
    edit.caret = next_stop(edit, edit.caret, way, by_word);
  }
  if (!selecting) edit.anchor = edit.caret;
  return true;
}

std::string selection_of(const TextEdit& edit) {
  return std::string{
      utf8::part(edit.text, std::min(edit.caret, edit.anchor), std::abs(edit.caret - edit.anchor))};
}

}  // namespace tumble::platform
