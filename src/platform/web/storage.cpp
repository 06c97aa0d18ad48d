#include "platform/storage.hpp"

#include <tumble/core/error.hpp>

#include "platform/files.hpp"
#include "platform/web/host.hpp"

namespace tumble::platform {
namespace {

std::weak_ptr<std::function<void()>> watcher;

}  // namespace

std::string Storage::place_of(std::string_view name) const {
  return formatted("tumble/{}/{}", game_, name);
}

std::optional<std::string> Storage::read(std::string_view name) const {
  int status = failed;
  std::string parcel = take_parcel(tumble_read_saved(place_of(name).c_str(), &status));
  if (status == failed) throw InputError(parcel);
  return status == found ? std::optional{std::move(parcel)} : std::nullopt;
}

void Storage::write(std::string_view name, std::string_view text) const {
  int status = failed;
  const std::string parcel =
      take_parcel(tumble_write_saved(place_of(name).c_str(), std::string{text}.c_str(), &status));
  if (status == failed) throw InputError(parcel);
}

void Storage::remove(std::string_view name) const {
  if (read(name)) write(name, "");
}

// A browser has no lock that can be waited for without leaving the frame.
std::shared_ptr<void> Storage::take_turn() const { return nullptr; }

std::shared_ptr<void> Storage::watch(const std::function<void()>& heard) {
  auto held = std::make_shared<std::function<void()>>(heard);
  watcher = held;
  return held;
}

extern "C" void tumble_saves_changed() {
  if (const auto heard = watcher.lock()) (*heard)();
}

std::string Storage::leave(std::string_view name, std::string_view text) const {
  write_file(std::string{name}, text);
  return formatted("{}, among the files that the game has written", name);
}

}  // namespace tumble::platform
