#pragma once

#include <cstddef>

namespace tumble::physics {

/// Runs parallel loops on the process's pool of helper threads. Only one world has the pool at a
/// time, and any other runs its loops on its own thread. The web has no helpers.
class Workers {
 public:
  Workers() = default;
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers() { release(); }

  /// Takes helpers to make up this many threads, or with 0 as many as is worthwhile. They spin, and
  /// so keep their cores busy, until `release`.
  void acquire(int threads);
  void release();
  bool has_helpers() const { return has_helpers_; }

  /// Calls `work(begin, end)` for ranges that make up 0 to `count`, each of about `grain`. Calls
  /// may run at once, and must not throw.
  template <class Work>
  void for_each(std::size_t count, std::size_t grain, const Work& work) const {
    if (!has_helpers_ || count < 2 * grain) return work(std::size_t{0}, count);
    share(count, grain, &work, [](const void* each, std::size_t begin, std::size_t end) {
      (*static_cast<const Work*>(each))(begin, end);
    });
  }

  using Call = void (*)(const void* work, std::size_t begin, std::size_t end);

 private:
  static void share(std::size_t count, std::size_t grain, const void* work, Call call);

  bool has_helpers_ = false;
};

}  // namespace tumble::physics
