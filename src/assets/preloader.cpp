#include "assets/preloader.hpp"

namespace tumble {
namespace {

/// The downloads to keep going, which is about as many as a browser makes to one host at once.
constexpr std::size_t downloads_ahead = 6;

}  // namespace

const AssetFile& Preloader::file(std::size_t index) {
  while (files_.size() <= index) files_.push_back(cache_.file_of(names_[files_.size()]));
  return files_[index];
}

bool Preloader::ready() {
  std::vector<AssetFile> next;
  for (std::size_t i = images_done_; i < images_.size() && next.size() < downloads_ahead; ++i) {
    if (images_[i].embedded.size() == 0) next.push_back(cache_.file_named(images_[i].name));
  }
  for (std::size_t i = done_ + (images_.empty() ? 0 : 1);
       i < names_.size() && next.size() < downloads_ahead; ++i) {
    next.push_back(file(i));
  }
  for (const AssetFile& each : next) AssetResolver::is_near(each);
  return next.empty() || AssetResolver::is_near(next[0]);
}

float Preloader::step() {
  if (done_ == names_.size()) return 1;
  const AssetFile owner = file(done_);
  const bool opening = images_.empty();
  if (opening) images_ = cache_.open(owner);
  const bool is_image = images_.size() == 1 && images_[0].name == owner.name;
  if (is_image || !opening) {
    const auto texture =
        cache_.texture(images_[images_done_++], is_image ? "" : owner.name, textures_);
    cache_.preloaded.emit(*texture);
  }
  if (images_done_ == images_.size()) {
    images_.clear();
    images_done_ = 0;
    if (++done_ == names_.size()) return 1;
  }
  const float part =
      images_.empty() ? 0 : static_cast<float>(images_done_) / static_cast<float>(images_.size());
  return std::min(0.9999F, (static_cast<float>(done_) + part) / static_cast<float>(names_.size()));
}

}  // namespace tumble
