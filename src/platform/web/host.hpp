#pragma once

#include <cstddef>
#include <string>

// The JavaScript functions that the engine imports. web/imports.js passes each call on to web/page/
// or web/wechat/. Text and bytes come back as a "parcel": the call returns their size, and
// `take_parcel` then copies them.
extern "C" {

void tumble_copy_parcel(char* to);

/// Returns the arguments as a parcel, each followed by a zero byte, or -1 if the page's address has
/// none.
int tumble_arguments();
int tumble_link();
void tumble_forget_link();
int tumble_take_bookmark();
int tumble_language();
bool tumble_reduces_motion();
bool tumble_has_full_screen();
bool tumble_is_touch_screen();
void tumble_tell(const char* message);
void tumble_show_pause(const char* text, const char* restart_text);
void tumble_answer_back(bool leaves);
void tumble_restart();
void tumble_start_loop();
void tumble_exit(int status);

/// Creates the GL context. Returns false if there is no WebGL 2.
bool tumble_open(const char* title, bool hidden);
/// Writes six numbers: the width and height, and the left, bottom, right and top margins of the
/// safe area.
void tumble_measure(float* out);
/// Returns a bit for each gamepad that is connected.
unsigned tumble_poll();
/// Writes the next event's type, id, x, y, value and four marks: the positions of a `TextEdit`, or
/// its pad or its `sideways`. It returns its text as a parcel. Returns -1 if there are no more
/// events.
int tumble_next_event(float* out);
void tumble_run_request(int kind, int id, const char* contents, std::size_t size, const char* name,
                        const char* picture, std::size_t picture_size);
bool tumble_shares_pictures();
bool tumble_keeps_picture();
/// Starts text input. `numbers` holds the caret and anchor, then the field's left, top, width and
/// height as fractions of the window.
void tumble_start_typing(const char* text, const float* numbers);
void tumble_stop_typing();

/// These three return a parcel and set `status` to a `Reply`.
int tumble_read_file(const char* path, int* status);
int tumble_read_saved(const char* key, int* status);
int tumble_write_saved(const char* key, const char* text, int* status);

bool tumble_fetch_ahead(const char* path);
/// Returns a parcel of the paths of the files that the site was built with, one to a line.
int tumble_list_files();
void tumble_keep_file(const char* path, const char* bytes, std::size_t size, bool offer);

float tumble_measure_text(const char* text, const char* language);
/// Returns the RGBA pixels of white text as a parcel, and writes their width, height and offset to
/// `box`.
int tumble_draw_text(const char* text, const char* language, float pixels_per_em, int* box);

bool tumble_open_sound(int rate);
bool tumble_sound_is_playing();
void tumble_pause_sound(bool paused);

/// These three join the playground's game to its editor. Commands and news are JSON. A command
/// comes as a parcel, or is -1 if there is none.
bool tumble_has_editor();
int tumble_next_command();
void tumble_tell_editor(const char* news);
}

namespace tumble::platform {

/// The status of a read or a write. With `failed`, the parcel holds the error message.
enum Reply { found, absent, failed };

/// Makes the next search for a file ask the page again which there are.
void forget_shipped_paths();

inline std::string take_parcel(int size) {
  std::string bytes(static_cast<std::size_t>(size), '\0');
  tumble_copy_parcel(bytes.data());
  return bytes;
}

}  // namespace tumble::platform
