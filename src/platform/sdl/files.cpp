#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <memory>
#include <vector>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <tumble/core/error.hpp>

#include "core/folding.hpp"
#include "core/names.hpp"
#include "platform/process.hpp"
#include "platform/sdl/native_path.hpp"
#include "platform/system.hpp"

namespace tumble::platform {
namespace {

namespace fs = std::filesystem;

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

#ifdef _WIN32
File open_file(const fs::path& path, bool write) {
  return File{_wfopen(path.c_str(), write ? L"wb" : L"rb")};
}
void flush_to_disk(std::FILE* file) { _commit(_fileno(file)); }
#else
File open_file(const fs::path& path, bool write) {
  return File{std::fopen(path.c_str(), write ? "wb" : "rb")};
}
void flush_to_disk(std::FILE* file) { fsync(fileno(file)); }
#endif

std::error_code write_whole(const fs::path& path, std::string_view contents) {
  const File file = open_file(path, true);
  if (!file || std::fwrite(contents.data(), 1, contents.size(), file.get()) != contents.size() ||
      std::fflush(file.get()) != 0) {
    return {errno, std::generic_category()};
  }
  flush_to_disk(file.get());
  return {};
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(native_path(path), ignored);
}

/// Lists a folder. `folder` is empty or ends with a slash, and each subfolder's name ends with a
/// slash.
std::vector<std::string> names_in(const std::string& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator each{native_path(folder + "."), error};
       !error && each != fs::directory_iterator{}; each.increment(error)) {
    const std::u8string name = each->path().filename().u8string();
    names.emplace_back(name.begin(), name.end());
    if (std::error_code ignored; each->is_directory(ignored)) names.back() += '/';
  }
  return names;
}

/// Appends each component of `path` to `found`, spelt as it is on disk. Returns false if one does
/// not exist.
bool respell(std::string& found, std::string_view path) {
  while (!path.empty()) {
    const std::string part{part_at_depth(path, 0)};
    path.remove_prefix(part.size());
    if (std::error_code ignored; fs::exists(native_path(found + part), ignored)) {
      found += part;
      continue;
    }
    const std::vector<std::string> names = names_in(found);
    const std::string* match = find_matching(part, names);
    if (!match) return false;
    found += *match;
  }
  return true;
}

/// Returns the path prefixes under which a shipped file is looked for, in order.
std::vector<std::string> shipping_folders(const std::string& path) {
  static const std::vector<std::string> folders = [] {
    std::vector<std::string> all{"", program_folder()};
    if (const auto data = data_folder()) all.insert(all.begin(), *data);
    return all;
  }();
  return is_absolute(path) ? std::vector<std::string>{""} : folders;
}

}  // namespace

bool fetch_ahead(const std::string& /*path*/) { return true; }
void give_file(const std::string& path, std::string_view contents) { write_file(path, contents); }

std::string read_file(const std::string& path, std::size_t limit) {
  const File file = open_file(native_path(path), false);
  if (!file) throw InputError("{}: cannot be read: {}", path, std::strerror(errno));
  const auto refuse_size = [&] {
    return InputError("{}: larger than the limit of {} MiB", path, limit >> 20U);
  };
  std::error_code unknown;  // A pipe has no size.
  if (fs::file_size(native_path(path), unknown) > limit && !unknown) throw refuse_size();
  std::string contents;
  std::array<char, 16384> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (contents.size() + count > limit) throw refuse_size();
    contents.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) {
    throw InputError("{}: cannot be read: {}", path, std::strerror(errno));
  }
  return contents;
}

std::optional<std::string> read_line(std::size_t limit) {
  static const bool is_terminal = isatty(fileno(stdin)) != 0;
  int byte = is_terminal ? EOF : std::getchar();
  if (byte == EOF) return std::nullopt;
  std::string line;
  for (; byte != EOF && byte != '\n'; byte = std::getchar()) {
    if (line.size() < limit) line += static_cast<char>(byte);
  }
  return line;
}

void write_file(const std::string& path, std::string_view contents) {
  const fs::path target = native_path(path);
  std::error_code error;
  const fs::file_status status = fs::symlink_status(target, error);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    error = write_whole(target, contents);  // A link, pipe or device must not be replaced.
  } else {
    const fs::path draft = native_path(formatted("{}.{:08x}.part", path, fresh_seed()));
    error = write_whole(draft, contents);
    std::error_code ignored;
    if (fs::exists(status)) fs::permissions(draft, status.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
  }
  if (error) throw InputError("{}: cannot be written: {}", path, error.message());
}

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(native_path(path), ignored);
}

std::int64_t stamp_of(const std::string& path) {
  std::error_code absent;
  const auto time = fs::last_write_time(native_path(path), absent).time_since_epoch().count();
  const std::uintmax_t size = fs::file_size(native_path(path), absent);
  return absent ? 0 : static_cast<std::int64_t>(static_cast<std::uint64_t>(time) + size);
}

std::string absolute_path(const std::string& path) {
  std::error_code ignored;
  const std::u8string whole =
      fs::absolute(native_path(path.empty() ? "." : path), ignored).generic_u8string();
  return {whole.begin(), whole.end()};
}

void make_folder(const std::string& path) {
  std::error_code error;
  fs::create_directories(native_path(path), error);
  if (error) throw InputError("{}: cannot be made: {}", path, error.message());
}

void remove_file(const std::string& path) {
  std::error_code ignored;
  fs::remove(native_path(path), ignored);
}

std::optional<std::string> data_folder() {
  const std::string folder = program_folder() + "data/";
  return is_file(folder + "tumble.json") ? std::optional{folder} : std::nullopt;
}

std::optional<std::string> find_shipped(const std::string& path, bool any_case) {
  for (std::string place : shipping_folders(path)) {
    if (is_file(place + path)) return place + path;
    if (any_case && respell(place, path) && is_file(place)) return place;
  }
  return std::nullopt;
}

std::vector<std::string> list_shipped(const std::string& folder) {
  std::vector<std::string> names;
  for (std::string place : shipping_folders(folder)) {
    if (!respell(place, folder)) continue;
    for (std::string& name : names_in(place)) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace tumble::platform
