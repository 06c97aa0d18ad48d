#include "kit/editor/draft.hpp"

namespace tumble::kit {
namespace {

/// The most versions in the undo history. Beyond this, the oldest edits merge into one.
constexpr std::size_t most_versions = 1000;

}  // namespace

bool plays_alike(const Level& a, const Level& b) {
  return a.pieces == b.pieces && a.fields == b.fields && a.rows == b.rows && a.seed == b.seed;
}

bool Draft::change(Level changed, std::string_view run) {
  Version next{std::move(changed)};
  next.level.proof.reset();
  for (const Version& version : versions_) {
    if (next.stars || !version.level.proof || !plays_alike(version.level, next.level)) continue;
    if (!version.stars && &version != &versions_[now_]) continue;
    next.level.proof = version.level.proof;
    next.stars = version.stars;
  }
  if (next.level == level()) return false;
  versions_.resize(run.empty() || run != run_ ? now_ + 1 : now_);
  if (versions_.size() == most_versions) versions_.erase(versions_.begin() + 1);
  now_ = versions_.size();
  versions_.push_back(std::move(next));
  run_ = run;
  ++revision_;
  return true;
}

void Draft::undo() {
  now_ -= can_undo() ? 1 : 0;
  end_run();
  ++revision_;
}

void Draft::redo() {
  now_ += can_redo() ? 1 : 0;
  end_run();
  ++revision_;
}

void Draft::prove(const Proof& proof, std::optional<int> stars) {
  for (Version& version : versions_) {
    if (!plays_alike(version.level, level())) continue;
    version.level.proof = proof;
    version.stars = stars;
  }
  end_run();
}

}  // namespace tumble::kit
