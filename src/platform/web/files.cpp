#include "platform/files.hpp"

#include <tumble/core/error.hpp>

#include "platform/web/host.hpp"

namespace tumble::platform {
namespace {

std::optional<std::string> download(const std::string& path, std::size_t limit, bool wait) {
  int status = failed;
  const int size = tumble_read_file(path.c_str(), wait, &status);
  if (static_cast<std::size_t>(size) > limit) {
    throw InputError("{}: larger than the limit of {} MiB", path, limit >> 20U);
  }
  std::string parcel = take_parcel(size);
  if (status == failed) throw InputError("{}: cannot be read: {}", path, parcel);
  return status == found ? std::optional{std::move(parcel)} : std::nullopt;
}

}  // namespace

std::string read_file(const std::string& path, std::size_t limit) {
  return download(path, limit, true).value_or("");
}

std::optional<std::string> try_read_file(const std::string& path, std::size_t limit) {
  return download(path, limit, false);
}

void write_file(const std::string& path, std::string_view contents) {
  tumble_keep_file(path.c_str(), contents.data(), contents.size());
}

// Only a download can tell whether it is there.
std::optional<std::string> find_shipped(const std::string& path) { return path; }

}  // namespace tumble::platform
