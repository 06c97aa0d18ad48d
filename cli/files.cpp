#include "cli/files.hpp"

#include <algorithm>

#include <tumble/core/error.hpp>
#include <tumble/core/text.hpp>

#include "core/names.hpp"
#include "platform/files.hpp"
#include "platform/sdl/native_path.hpp"

namespace tumble::cli {

namespace fs = std::filesystem;

std::vector<std::string> list_files(const std::string& folder,
                                    const std::function<bool(const std::string&)>& skips) {
  const fs::path top = platform::native_path(folder);
  std::vector<std::string> names;
  std::error_code error;
  for (fs::recursive_directory_iterator each{top, fs::directory_options::follow_directory_symlink,
                                             error};
       !error && each != fs::recursive_directory_iterator{}; each.increment(error)) {
    const std::string name = utf8_path(each->path().lexically_relative(top));
    std::error_code broken;
    if (name.substr(name.rfind('/') + 1).starts_with('.') || (skips && skips(name))) {
      each.disable_recursion_pending();
    } else if (each->is_regular_file(broken)) {
      names.push_back(name);
    }
  }
  if (error) throw InputError("{}: cannot be listed: {}", folder, error.message());
  std::sort(names.begin(), names.end());
  return names;
}

std::string read_whole(const std::string& path) {
  constexpr std::size_t largest_file = std::size_t{256} << 20U;
  return platform::read_file(path, largest_file);
}

void write_files(const std::string& folder, const Files& files) {
  for (const auto& [name, contents] : files) {
    platform::make_folder(formatted("{}/{}", folder, folder_of(name)));
    platform::write_file(formatted("{}/{}", folder, name), contents);
  }
}

std::string text_or_bytes(const std::string& bytes) {
  try {
    return decode_text(bytes);
  } catch (const InputError&) {
    return bytes;
  }
}

std::string utf8_path(const fs::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string path_key(std::string_view path) { return lowercase(path); }

bool ends_in(std::string_view name, std::initializer_list<std::string_view> endings) {
  return std::count(endings.begin(), endings.end(), lowercase(extension_of(name))) > 0;
}

}  // namespace tumble::cli
