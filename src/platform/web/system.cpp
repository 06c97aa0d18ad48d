#include "platform/system.hpp"

#include <tumble/core/error.hpp>

#include "platform/web/host.hpp"

namespace tumble::platform {
namespace {

const Loop* running = nullptr;
/// The string last returned to the page, which must stay alive until the page has read it.
std::string last_answer;

}  // namespace

Launch launch_of(int /*argc*/, char** /*argv*/) {
  Launch launch{.link = take_parcel(tumble_link())};
  launch.bookmark = take_parcel(tumble_take_bookmark());
  const int size = tumble_arguments();
  launch.may_save = size < 0;
  const std::string words = size < 0 ? "" : take_parcel(size);
  for (std::size_t at = 0; at < words.size(); at += launch.arguments.back().size() + 1) {
    launch.arguments.emplace_back(&words[at]);
  }
  return launch;
}

void restart_program(const Launch& /*launch*/) { tumble_restart(); }

Preferences preferences() {
  return {take_parcel(tumble_language()), tumble_reduces_motion(), tumble_has_full_screen(),
          tumble_is_touch_screen()};
}

void tell_player(const std::string& message) {
  warn(message);
  tumble_tell(message.c_str());
}

void show_pause_notice(const std::string& text, const std::string& restart_text) {
  tumble_show_pause(text.c_str(), restart_text.c_str());
}

void answer_back(bool leaves) { tumble_answer_back(leaves); }
void forget_link() { tumble_forget_link(); }

int run_loop(const Loop& loop) {
  running = &loop;
  tumble_start_loop();
  // The browser needs control back, while `main` still needs its `Game`. An exception would run the
  // destructors on its way out. A trap runs none, and the page is waiting to catch it.
  __builtin_trap();
}

extern "C" void tumble_frame() {
  if (const auto status = running->frame()) tumble_exit(*status);
}

extern "C" const char* tumble_report() { return (last_answer = running->report()).c_str(); }

extern "C" const char* tumble_bookmark() {
  return (last_answer = running->bookmark ? running->bookmark() : "").c_str();
}

}  // namespace tumble::platform
