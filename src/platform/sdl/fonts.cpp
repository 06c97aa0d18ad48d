#include "platform/fonts.hpp"

#include <memory>

#include <SDL.h>

#include <tumble/core/format.hpp>

#include "platform/sdl/foreign_leaks.hpp"

namespace tumble::platform {

#if defined(_WIN32)
std::vector<FontFile> fonts_for(char32_t /*character*/) {
  const char* windows = SDL_getenv("WINDIR");
  std::vector<FontFile> files;
  for (const char* name : {"segoeuib.ttf", "msyhbd.ttc", "msyh.ttc", "simhei.ttf", "simsun.ttc",
                           "malgun.ttf", "seguisym.ttf"}) {
    files.push_back({formatted("{}/Fonts/{}", windows ? windows : "C:/Windows", name)});
  }
  return files;
}
#elif defined(__APPLE__)
std::vector<FontFile> fonts_for(char32_t /*character*/) {
  std::vector<FontFile> files;
  for (const char* name :
       {"Hiragino Sans GB.ttc", "STHeiti Medium.ttc", "Supplemental/Arial Unicode.ttf"}) {
    files.push_back({formatted("/System/Library/Fonts/{}", name)});
  }
  return files;
}
#else
// Fontconfig is loaded at run time, not linked, so that a game can start without it.
std::vector<FontFile> fonts_for(char32_t character) {
  // Fontconfig refers to its configuration by offsets, not pointers, so that looks like a leak.
  [[maybe_unused]] const ForeignLeaks ignored{};
  static void* const library = SDL_LoadObject("libfontconfig.so.1");
  if (!library) return {};
  const auto call = []<class Result, class... Arguments>(const char* name, Result fallback,
                                                         Arguments... arguments) {
    const auto function =
        reinterpret_cast<Result (*)(Arguments...)>(SDL_LoadFunction(library, name));
    return function ? function(arguments...) : fallback;
  };
  const auto destroy =
      reinterpret_cast<void (*)(void*)>(SDL_LoadFunction(library, "FcPatternDestroy"));
  const auto complete =
      reinterpret_cast<void (*)(void*)>(SDL_LoadFunction(library, "FcDefaultSubstitute"));
  using Pattern = std::unique_ptr<void, void (*)(void*)>;
  void* const none = nullptr;
  const std::string wish =
      formatted("sans-serif:weight=200:lang=zh-cn:color=false:outline=true:charset={:x}",
                std::uint32_t{character});
  const Pattern pattern{call("FcNameParse", none, wish.c_str()), destroy};
  if (!pattern) return {};
  call("FcConfigSubstitute", 0, none, pattern.get(), 0);
  complete(pattern.get());
  int outcome = 0;
  const Pattern match{call("FcFontMatch", none, none, pattern.get(), &outcome), destroy};
  char* path = nullptr;
  int index = 0;
  if (!match || call("FcPatternGetString", 1, match.get(), "file", 0, &path) != 0) return {};
  call("FcPatternGetInteger", 1, match.get(), "index", 0, &index);
  return {{path, index & 0xffff}};  // The high half picks an instance of a variable font.
}
#endif

std::optional<GlyphBitmap> draw_glyph(char32_t /*character*/, float /*pixels_per_em*/) {
  return std::nullopt;
}

}  // namespace tumble::platform
