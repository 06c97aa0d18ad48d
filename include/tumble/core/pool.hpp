#pragma once

#include <algorithm>
#include <functional>
#include <span>
#include <utility>
#include <vector>

#include <tumble/core/error.hpp>

namespace tumble {

/// The callbacks of a `Pool`. Only `make` is required.
template <class T>
struct PoolDef {
  /// Makes a new item. It is called when an item is taken and none is idle.
  std::function<T()> make{};
  /// Called each time an item is taken, including the first. Use it to show a node or enable a
  /// body.
  std::function<void(T&)> on_take{};
  /// Called each time an item is released. Use it to hide a node or disable a body.
  std::function<void(T&)> on_release{};
};

/// An object pool, which reuses items instead of making them again. `T` is copied, so it should be
/// a handle or a small struct of handles.
template <class T>
class Pool {
 public:
  /// Makes an empty pool. A definition with no `make` function is an `Error`.
  explicit Pool(PoolDef<T> def) : def_(std::move(def)) {
    if (!def_.make) throw Error("a pool needs a `make` function");
  }

  /// Returns an idle item, or a new one if none is idle, and marks it as in use.
  T take() {
    if (idle_.empty()) idle_.push_back(def_.make());
    T item = std::move(idle_.back());
    idle_.pop_back();
    if (def_.on_take) def_.on_take(item);
    taken_.push_back(item);
    return item;
  }

  /// Returns an item to the pool. It is an `Error` if the item is not in use, as when it has
  /// already been released.
  void release(const T& item) {
    const auto found = std::find(taken_.begin(), taken_.end(), item);
    if (found == taken_.end()) throw Error("this item was not taken from this pool");
    release_at(static_cast<std::size_t>(found - taken_.begin()));
  }

  /// Releases each item in use for which `done(item)` returns true.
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

  /// Returns the items in use, in no fixed order. The span is valid until the next take or release.
  std::span<const T> taken() const { return taken_; }
  /// Returns how many items are waiting to be reused.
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
