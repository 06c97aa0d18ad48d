#include "formats/atlas_packer.hpp"

#include <algorithm>
#include <tuple>

#include <stb/stb_rect_pack.h>

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>

#include "core/names.hpp"
#include "formats/atlas.hpp"

namespace tumble {
namespace {

/// A region of the atlas, which identical pictures share.
struct Piece {
  const Image* image;
  Region kept;
  std::vector<std::string> names;
  /// The position of `kept` on its page.
  int x = 0;
  int y = 0;
};

/// Returns the part of an image to keep after trimming. It includes one transparent pixel all
/// round, so that the picture's edge is filtered as it was before.
Region trimmed_region(const Image& image) {
  int left = image.width;
  int top = image.height;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (image.at(x, y).a == 0) continue;
      left = std::min(left, std::max(0, x - 1));
      top = std::min(top, std::max(0, y - 1));
      right = std::max(right, std::min(image.width, x + 2));
      bottom = std::min(image.height, y + 2);
    }
  }
  return right == 0 ? Region{0, 0, 1, 1} : Region{left, top, right - left, bottom - top};
}

/// Returns one piece for each distinct picture, tallest first.
std::vector<Piece> pieces_of(const std::vector<NamedImage>& pictures, const PackingDef& def) {
  std::vector<Piece> pieces;
  for (const NamedImage& picture : pictures) {
    const Image& image = picture.image;
    const auto twin = std::find_if(pieces.begin(), pieces.end(), [&image](const Piece& piece) {
      return piece.image->width == image.width && piece.image->pixels == image.pixels;
    });
    if (twin != pieces.end()) {
      twin->names.push_back(picture.name);
      continue;
    }
    const Region kept = def.trim ? trimmed_region(image) : Region{0, 0, image.width, image.height};
    if (std::max(kept.width, kept.height) + 2 * def.extrude > def.largest) {
      throw InputError("{}: {} x {} and its extruded edge do not fit on a page of {}", picture.name,
                       kept.width, kept.height, def.largest);
    }
    pieces.push_back({&image, kept, {picture.name}});
  }
  std::stable_sort(pieces.begin(), pieces.end(), [](const Piece& a, const Piece& b) {
    return std::tie(a.kept.height, a.kept.width) > std::tie(b.kept.height, b.kept.width);
  });
  return pieces;
}

/// Packs pieces on a square page of this side, and returns those that fit and those that do not.
std::pair<std::vector<Piece>, std::vector<Piece>> place(const std::vector<Piece>& pieces, int side,
                                                        const PackingDef& def) {
  const int room = side + def.padding;
  std::vector<stbrp_node> nodes(static_cast<std::size_t>(room));
  stbrp_context context;
  stbrp_init_target(&context, room, room, nodes.data(), room);
  std::pair<std::vector<Piece>, std::vector<Piece>> result;
  for (Piece piece : pieces) {
    // Pieces are packed one at a time, because the library's own sort breaks ties differently on
    // each platform.
    stbrp_rect rect{};
    rect.w = static_cast<stbrp_coord>(piece.kept.width + 2 * def.extrude + def.padding);
    rect.h = static_cast<stbrp_coord>(piece.kept.height + 2 * def.extrude + def.padding);
    const bool fits = stbrp_pack_rects(&context, &rect, 1) != 0;
    piece.x = fits ? rect.x + def.extrude : 0;
    piece.y = fits ? rect.y + def.extrude : 0;
    (fits ? result.first : result.second).push_back(std::move(piece));
  }
  return result;
}

Image paint(const std::vector<Piece>& pieces, int extrude) {
  int width = 1;
  int height = 1;
  for (const Piece& piece : pieces) {
    width = std::max(width, piece.x + piece.kept.width + extrude);
    height = std::max(height, piece.y + piece.kept.height + extrude);
  }
  Image page = Image::blank(width, height);
  for (const auto& [image, kept, names, left, top] : pieces) {
    for (int y = -extrude; y < kept.height + extrude; ++y) {
      for (int x = -extrude; x < kept.width + extrude; ++x) {
        page.at(left + x, top + y) = image->at(kept.x + std::clamp(x, 0, kept.width - 1),
                                               kept.y + std::clamp(y, 0, kept.height - 1));
      }
    }
  }
  return page;
}

Value frames_of(const std::vector<Piece>& pieces) {
  Value::Object frames;
  for (const auto& [image, kept, names, x, y] : pieces) {
    const Value frame{
        {"frame", {{"x", x}, {"y", y}, {"w", kept.width}, {"h", kept.height}}},
        {"rotated", false},
        {"trimmed", kept.width != image->width || kept.height != image->height},
        {"spriteSourceSize", {{"x", kept.x}, {"y", kept.y}, {"w", kept.width}, {"h", kept.height}}},
        {"sourceSize", {{"w", image->width}, {"h", image->height}}}};
    for (const std::string& name : names) frames.emplace_back(name, frame);
  }
  std::sort(frames.begin(), frames.end(),
            [](const auto& a, const auto& b) { return naturally_before(a.first, b.first); });
  return frames;
}

}  // namespace

std::vector<std::pair<std::string, std::string>> pack_atlas(std::vector<NamedImage> pictures,
                                                            const std::string& stem,
                                                            const PackingDef& def) {
  std::sort(pictures.begin(), pictures.end(), [](const NamedImage& a, const NamedImage& b) {
    return naturally_before(a.name, b.name);
  });
  std::vector<std::pair<std::string, std::string>> files;
  Value::List pages;
  for (std::vector<Piece> rest = pieces_of(pictures, def); !rest.empty();) {
    int side = std::min(64, def.largest);
    auto placed = place(rest, side, def);
    while (!placed.second.empty() && side < def.largest) {
      placed = place(rest, side = std::min(2 * side, def.largest), def);
    }
    rest = std::move(placed.second);
    const Image page = paint(placed.first, def.extrude);
    const bool only = pages.empty() && rest.empty();
    files.emplace_back(only ? stem + ".png" : formatted("{}-{}.png", stem, pages.size()),
                       encode_png(page));
    pages.push_back({{"image", files.back().first},
                     {"size", {{"w", page.width}, {"h", page.height}}},
                     {"frames", frames_of(placed.first)}});
  }

  Value meta{{"app", "tumble"},
             {"version", std::to_string(atlas_format)},
             {"format", "RGBA8888"},
             {"scale", "1"}};
  if (pages.size() != 1) {
    files.emplace_back(stem + ".json", to_json({{"textures", pages}, {"meta", meta}}, 4) + "\n");
    return files;
  }
  for (const char* key : {"image", "size"}) meta[key] = pages[0][key];
  files.emplace_back(stem + ".json",
                     to_json({{"frames", pages[0]["frames"]}, {"meta", meta}}, 2) + "\n");
  return files;
}

}  // namespace tumble
