#include "lua/screenshots.hpp"

#include "app/outputs.hpp"
#include "formats/image.hpp"
#include "platform/files.hpp"

namespace tumble::lua::detail {
namespace {

constexpr std::size_t largest_picture = std::size_t{256} << 20U;

Image read_picture(const std::string& path) {
  return decode_image(platform::read_file(path, largest_picture), path);
}

}  // namespace

void compare_screenshot(TestCase& test, const std::string& name, const ScreenshotDef& def) {
  if (name.empty() || name.find_first_of("/\\:") != std::string::npos)
    throw Error("a screenshot's name must be a plain name, unlike \"{:.60}\"", name);
  const std::string stored = formatted("{}/{}.png", test.screenshots, name);
  const std::string found =
      test.updates ? stored : formatted("{}/{}.found.png", test.results, name);
  if (!test.updates && !platform::find_shipped(stored, false))
    throw Error("{} has not been stored; run `tumble test --update`, and look at it", stored);
  // A stored screenshot with no mark may still be replaced if its bytes are exactly those that
  // Tumble would encode for its pixels.
  if (test.updates) {
    check_output(stored, "--update", "a screenshot", [&stored](const std::string& bytes) {
      return is_picture_of_kind(bytes, screenshot_kind) ||
             encode_png(decode_image(bytes, stored)) == bytes;
    });
  }
  platform::make_folder(test.updates ? test.screenshots : test.results);
  test.play([&found](Tester& tester) { tester.screenshot(found); });
  if (test.updates) return;

  const Image wanted = read_picture(stored);
  Image image = read_picture(found);
  if (image.width != wanted.width || image.height != wanted.height) {
    throw Error("the screen is {}x{}, but {} is {}x{}", image.width, image.height, stored,
                wanted.width, wanted.height);
  }
  double unlike = 0;
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    const Color a = image.pixels[i];
    const Color b = wanted.pixels[i];
    const bool differs =
        std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > def.tolerance;
    unlike += differs ? 1 : 0;
    image.pixels[i] = differs ? Color{255, 0, 0} : lerp(a, Color{}, 0.8F);
  }
  const double share = unlike / static_cast<double>(image.pixels.size());
  if (share <= def.share) return platform::remove_file(found);
  const std::string marked = formatted("{}/{}.differences.png", test.results, name);
  platform::write_file(marked, encode_png(image));
  throw Error("{:.3f}% of the screen is unlike {}; see {}", 100 * share, stored, marked);
}

}  // namespace tumble::lua::detail
