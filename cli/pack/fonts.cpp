#include <filesystem>
#include <set>

#include <tumble/core/error.hpp>

#include "assets/asset_cache.hpp"
#include "cli/pack/file_kinds.hpp"
#include "cli/pack/pack.hpp"
#include "cli/pack/strings.hpp"
#include "core/utf8.hpp"
#include "platform/files.hpp"
#include "platform/process.hpp"
#include "platform/system.hpp"

namespace tumble::cli {
namespace {

/// A subset always keeps the characters below this code point, because players may type them.
constexpr char32_t end_of_latin = 0x180;
constexpr char32_t start_of_chinese = 0x2e80;
/// A font of more bytes than this gets a warning that suggests subsetting it.
constexpr std::size_t large_font = 1'000'000;

std::set<char32_t> characters_of(const Project& project, const Files& data) {
  std::set<char32_t> characters;
  const auto add = [&characters](const Files& files) {
    for (const auto& [name, bytes] : files) {
      const std::string text = is_media(name) ? "" : text_or_bytes(bytes);
      if (text.find('\0') != std::string::npos) continue;
      const std::string plain = unescaped(text, name);
      for (std::string_view rest = plain; !rest.empty();) characters.insert(utf8::take(rest));
    }
  };
  add(data);
  if (project.is_cpp) add(cpp_sources(project));
  return characters;
}

std::string subset(const std::string& font, const std::set<char32_t>& characters,
                   std::vector<std::string> flags) {
  const std::string stem =
      formatted("{}/tumble-{:08x}", utf8_path(std::filesystem::temp_directory_path()),
                platform::fresh_seed());
  const std::shared_ptr<void> clear{nullptr, [&stem](void* /*nothing*/) {
                                      for (const char* ending : {".in", ".txt", ".out"})
                                        platform::remove_file(stem + ending);
                                    }};
  std::string list;
  for (const char32_t c : characters) list += formatted("{:x}\n", std::uint32_t{c});
  platform::write_file(stem + ".in", font);
  platform::write_file(stem + ".txt", list);
  flags.insert(flags.begin(),
               {"hb-subset", "--no-hinting", "--desubroutinize", "--font-file=" + stem + ".in",
                "--unicodes-file=" + stem + ".txt", "--output-file=" + stem + ".out"});
  return platform::run_process(flags, true) == 0 ? read_whole(stem + ".out") : "";
}

}  // namespace

void subset_fonts(const Project& project, Files& data) {
  std::set<char32_t> characters = characters_of(project, data);
  const bool can_subset = platform::has_program("hb-subset");
  if (const std::set<char32_t> chinese{characters.lower_bound(start_of_chinese),
                                       characters.lower_bound(0xfff0)};
      !chinese.empty() && !data.contains(game_glyphs)) {
    std::string& glyphs = data[game_glyphs];
    for (const char* folder : {"opentype/noto", "noto-cjk", "google-noto-cjk"}) {
      const std::string font = formatted("/usr/share/fonts/{}/NotoSansCJK-Bold.ttc", folder);
      if (can_subset && platform::exists(font))
        glyphs = subset(read_whole(font), chinese, {"--face-index=2", "--layout-features="});
    }
    if (glyphs.empty()) {
      data.erase(game_glyphs);
      warn(
          "the game's Chinese will be drawn in each player's own font; to ship it, install "
          "libharfbuzz-bin and fonts-noto-cjk");
    }
  }
  for (char32_t c = ' '; c < end_of_latin; ++c) characters.insert(c);
  for (auto& [name, contents] : data) {
    if (!ends_in(name, {".ttf", ".otf"}) || name == game_glyphs ||
        is_among(name, project.whole_fonts))
      continue;
    // Only the author knows whether text that is made or typed at run time needs other letters.
    if (!is_among(name, project.subset_fonts)) {
      if (contents.size() > large_font)
        warn(
            formatted("{} is shipped whole, at {:.1f} MB; to keep only the letters in the game's "
                      "files, list it in \"subset_fonts\"",
                      name, static_cast<double>(contents.size()) / 1e6));
      continue;
    }
    // An old `kern` table is copied as it is, so the glyphs must keep their numbers.
    const bool has_kern = contents.substr(0, 512).find("kern") != std::string::npos;
    std::vector<std::string> flags{"--name-IDs=*", "--notdef-outline", "--layout-features=*"};
    if (has_kern)
      flags.insert(flags.end(), {"--retain-gids", "--drop-tables-=kern", "--passthrough-tables"});
    const std::string smaller = can_subset ? subset(contents, characters, flags) : "";
    if (smaller.empty())
      warn(formatted("{} is shipped whole; to cut it down, install hb-subset (libharfbuzz-bin)",
                     name));
    if (!smaller.empty() && smaller.size() < contents.size()) contents = smaller;
  }
}

}  // namespace tumble::cli
