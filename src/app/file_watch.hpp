#pragma once

#include <map>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "platform/system.hpp"

namespace tumble {

/// The paths of some files, each with the stamp that it had when it was read.
using FileStamps = std::map<std::string, std::int64_t>;

/// Notices files being saved, made or removed.
class FileWatch {
 public:
  void add(const FileStamps& files) { stamps_.insert(files.begin(), files.end()); }

  /// Returns true a few times a second, when it is time to call `changes`.
  bool is_due() {
    constexpr double interval = 0.2;
    const double now = platform::seconds_now();
    if (now < last_look_ + interval) return false;
    last_look_ = now;
    return true;
  }

  /// Returns the files that have changed and then stayed the same from one call to the next. It
  /// waits because an editor may save a file in several steps.
  std::vector<std::string> changes() {
    FileStamps changed;
    for (const auto& [path, stamp] : stamps_) {
      if (const std::int64_t now = platform::stamp_of(path); now != stamp) changed[path] = now;
    }
    std::vector<std::string> paths;
    if (std::exchange(unsettled_, changed) != changed) return paths;
    for (const auto& [path, stamp] : std::exchange(unsettled_, {})) {
      stamps_[path] = stamp;
      paths.push_back(path);
    }
    return paths;
  }

 private:
  FileStamps stamps_;
  FileStamps unsettled_;
  double last_look_ = 0;
};

}  // namespace tumble
