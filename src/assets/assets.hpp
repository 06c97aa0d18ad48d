#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <tumble/core/embedded_file.hpp>

#include "core/bytes.hpp"
#include "gfx/font.hpp"
#include "gfx/texture.hpp"

namespace tumble {

/// Finds a game's files by name and loads each once. What it returns lives as long as it does. A
/// missing or damaged file is an `InputError`.
class Assets {
 public:
  /// A name is looked for among the embedded files, then in `folder`: first as seen from the
  /// working directory, then from the program.
  explicit Assets(std::string folder = {}) : folder_(std::move(folder)) {}

  void embed(std::span<const EmbeddedFile> files);

  Bytes file(std::string_view name) const;
  /// The same, but nothing while the file is still being downloaded.
  std::optional<Bytes> try_file(std::string_view name) const;
  const gfx::Texture& texture(std::string_view name);
  /// An empty name means the bundled font.
  const gfx::Font& font(std::string_view name);

 private:
  template <class T>
  using ByName = std::map<std::string, T, std::less<>>;

  std::string path_of(std::string_view name) const;

  std::string folder_;
  ByName<Bytes> embedded_;
  ByName<std::shared_ptr<gfx::Texture>> textures_;
  ByName<std::unique_ptr<gfx::Font>> fonts_;
};

}  // namespace tumble
