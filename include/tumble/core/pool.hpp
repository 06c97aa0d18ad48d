#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <tumble/core/error.hpp>

namespace tumble {

template <class T>
struct PoolDef {
  /// Makes one more, when none is idle.
  std::function<T()> make{};
  /// Called as an item is taken, the first time too: show the node, enable the body.
  std::function<void(T&)> on_take{};
  /// Called as an item is released: hide the node, disable the body.
  std::function<void(T&)> on_release{};
};

/// Reuses things in place of making them again. `T` is a handle or a small struct of handles.
template <class T>
class Pool {
 public:
  explicit Pool(PoolDef<T> def) : def_(std::move(def)) {
    if (!def_.make) throw Error("a pool needs a `make` function");
  }

  T take() {
    if (idle_.empty()) idle_.push_back(def_.make());
    T item = std::move(idle_.back());
    idle_.pop_back();
    if (def_.on_take) def_.on_take(item);
    taken_.push_back(item);
    return item;
  }

  /// Releasing an item twice is an error.
  void release(const T& item) {
    const auto found = std::find(taken_.begin(), taken_.end(), item);
    if (found == taken_.end()) throw Error("this item was not taken from this pool");
    release_at(static_cast<std::size_t>(found - taken_.begin()));
  }

  template <class Predicate>
  void release_if(Predicate done) {
    for (std::size_t i = 0; i < taken_.size();) {
      if (done(taken_[i])) {
        release_at(i);
      } else {
        ++i;
      }
    }
  }

  /// The items in use. Valid until the next take or release.
  std::span<const T> taken() const { return taken_; }
  std::size_t idle() const { return idle_.size(); }

 private:
  void release_at(std::size_t index) {
    std::swap(taken_[index], taken_.back());
    T item = std::move(taken_.back());
    taken_.pop_back();
    if (def_.on_release) def_.on_release(item);
    idle_.push_back(std::move(item));
  }

  PoolDef<T> def_;
  std::vector<T> taken_;
  std::vector<T> idle_;
};

}  // namespace tumble
