#include "assets/assets.hpp"

#include <tumble/core/error.hpp>

#include "core/spelling.hpp"
#include "platform/files.hpp"

namespace tumble {
namespace {

constexpr std::size_t largest_asset = std::size_t{256} << 20U;

}  // namespace

void Assets::embed(std::span<const EmbeddedFile> files) {
  for (const EmbeddedFile& file : files) embedded_[std::string{file.name}] = Bytes{file.bytes};
}

Bytes Assets::file(std::string_view name) const {
  if (const auto found = embedded_.find(name); found != embedded_.end()) return found->second;
  return Bytes{platform::read_file(path_of(name), largest_asset)};
}

std::optional<Bytes> Assets::try_file(std::string_view name) const {
  if (embedded_.contains(name)) return file(name);
  auto contents = platform::try_read_file(path_of(name), largest_asset);
  return contents ? std::optional{Bytes{std::move(*contents)}} : std::nullopt;
}

std::string Assets::path_of(std::string_view name) const {
  const std::string path = folder_.empty() ? std::string{name} : formatted("{}/{}", folder_, name);
  if (const auto found = platform::find_shipped(path)) return *found;
  std::vector<std::string> known;
  for (const auto& entry : embedded_) known.push_back(entry.first);
  throw InputError("{}: no such asset{}", path, suggestion(name, known));
}

const gfx::Texture& Assets::texture(std::string_view name) {
  auto found = textures_.find(name);
  if (found == textures_.end()) {
    const Image image = decode_image(file(name).view(), name);
    found = textures_.emplace(name, std::make_shared<gfx::Texture>(image)).first;
  }
  return *found->second;
}

const gfx::Font& Assets::font(std::string_view name) {
  auto found = fonts_.find(name);
  if (found == fonts_.end()) {
    const Bytes bytes = name.empty() ? Bytes{gfx::bundled_fonts()[0].bytes} : file(name);
    found = fonts_.emplace(name, std::make_unique<gfx::Font>(bytes, name)).first;
  }
  return *found->second;
}

}  // namespace tumble
