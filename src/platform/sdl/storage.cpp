#include "platform/storage.hpp"

#include <memory>

#include <SDL.h>

#include <tumble/core/error.hpp>

#include "platform/files.hpp"
#include "platform/sdl/native_path.hpp"

namespace tumble::platform {
namespace {

constexpr std::size_t largest_text = std::size_t{64} << 20U;

}  // namespace

std::string Storage::place_of(std::string_view name) const {
  const std::unique_ptr<char, decltype(&SDL_free)> folder{SDL_GetPrefPath("tumble", game_.c_str()),
                                                          SDL_free};
  if (!folder) throw InputError("there is no folder to save in: {}", SDL_GetError());
  return folder.get() + std::string{name};
}

std::optional<std::string> Storage::read(std::string_view name) const {
  const std::string path = place_of(name);
  std::error_code unreadable;
  if (!std::filesystem::exists(native_path(path), unreadable) && !unreadable) return std::nullopt;
  return read_file(path, largest_text);
}

void Storage::write(std::string_view name, std::string_view text) const {
  if (text.size() > largest_text) throw InputError("a save is at most {} MiB", largest_text >> 20U);
  write_file(place_of(name), text);
}

}  // namespace tumble::platform
