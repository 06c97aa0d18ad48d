#include "platform/system.hpp"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <shellapi.h>
#endif

#include <SDL.h>

#include <memory>

#include <tumble/core/error.hpp>

namespace tumble::platform {

#ifdef _WIN32
// Windows gives `main` its arguments in a code page that may have no Chinese, so ask for them
// again.
Launch launch_of(int /*argc*/, char** /*argv*/) {
  DWORD process = 0;
  if (GetConsoleProcessList(&process, 1) == 1 &&
      GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_CHAR) {
    FreeConsole();  // Started by a double click, with a console that no one asked for.
  }
  SetConsoleOutputCP(CP_UTF8);
  Launch launch;
  int count = 0;
  wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
  for (int i = 1; words && i < count; ++i) {
    // No unit of UTF-16 takes more than three bytes.
    std::string word(3 * std::wstring_view{words[i]}.size() + 1, '\0');
    WideCharToMultiByte(CP_UTF8, 0, words[i], -1, word.data(), static_cast<int>(word.size()),
                        nullptr, nullptr);
    launch.arguments.emplace_back(word.c_str());
  }
  LocalFree(words);
  return launch;
}
#else
Launch launch_of(int argc, char** argv) { return {{argv + (argc > 0 ? 1 : 0), argv + argc}}; }
#endif

Preferences preferences() {
  const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> first{SDL_GetPreferredLocales(), SDL_free};
  std::string language = first && first->language ? first->language : "";
  if (!language.empty() && first->country) language.append("-").append(first->country);
  return {.language = language == "C" || language == "POSIX" ? "" : language,
          .has_full_screen = true};
}

void tell_player(const std::string& message) { warn(message); }

int run_loop(const Loop& loop) {
  while (true) {
    if (const auto status = loop.frame()) return *status;
  }
}

}  // namespace tumble::platform
