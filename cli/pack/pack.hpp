#pragma once

#include "cli/files.hpp"
#include "cli/pack/project.hpp"

// The steps of `tumble pack`.
namespace tumble::cli {

/// A game for one platform, before it is laid out.
struct Cargo {
  Project project;
  /// `program` with each of its endings, `LICENSES.txt`, and any libraries in `lib/`.
  Files program;
  Files data;
  /// The reason for each of the project's paths that is not in `data`.
  std::map<std::string, std::string> left_out;
};

/// `platform` is linux, windows, web or wechat. A C++ project is built, in `build` if that is
/// given.
Cargo gather(Project project, const std::string& platform, const std::string& build);
/// `root` is that of the `Selection`.
void pack_atlases(const Project& project, const std::string& root, Files& data);
/// Cuts the fonts in "subset_fonts" down to the characters of the game's text, and bundles the
/// Chinese among those characters.
void subset_fonts(const Project& project, Files& data);

/// A PNG with the icon in its middle, `share` as high as it is.
std::string draw_icon(const Image& icon, int width, int height, float share, Color background);

struct Site {
  Files files;
  /// What is downloaded before play.
  std::vector<std::string> first;
};
Site lay_out_site(const Cargo& cargo);
Files lay_out_mini_game(const Cargo& cargo);
/// Makes or updates a Capacitor project, whose `www` is there already.
void finish_app(const Project& project, const std::string& platform, const std::string& folder);

std::string zip_of(const Files& files);
/// Compressed by gzip. `program` is marked as one.
std::string tar_of(const Files& files, const std::string& program);
/// Whether an archive was made by one of those two.
bool is_own_archive(const std::string& bytes);

/// Lists what a pack wrote in its folder, so that the next replaces nothing else.
inline constexpr const char* pack_list = ".tumble-pack";

}  // namespace tumble::cli
