#include "physics/dynamics/workers.hpp"

#ifdef __EMSCRIPTEN__

namespace tumble::physics {

void Workers::acquire(int /*threads*/) {}
void Workers::release() {}
void Workers::share(std::size_t count, std::size_t /*grain*/, const void* work, Call call) {
  call(work, 0, count);
}

}  // namespace tumble::physics

#else

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace tumble::physics {
namespace {

/// With more threads than this, they mostly wait for each other's caches.
constexpr int usual_most_threads = 4;

/// Spins until `done()`, but lets another thread have the core if that takes long.
template <class Done>
void spin_until(Done done) {
  for (int spins = 0; !done(); ++spins) {
    if (spins > 2000) std::this_thread::yield();
  }
}

/// The pool of helper threads. A loop is cut into chunks, which the owner claims from the front and
/// the helpers from the back. So each thread tends to get the same data each time, and nobody waits
/// for a helper that has not started.
class ThreadPool {
 public:
  ~ThreadPool() {
    set_wanted(-1);
    for (std::thread& helper : helpers_) helper.join();
  }

  bool acquire(int helpers) {
    if (taken_.exchange(true, std::memory_order_acquire)) return false;
    while (std::ssize(helpers_) < helpers)
      helpers_.emplace_back([this, rank = static_cast<int>(helpers_.size())] { help(rank); });
    set_wanted(helpers);
    return true;
  }

  void release() {
    wanted_ = 0;
    taken_.store(false, std::memory_order_release);
  }

  void share(std::size_t count, std::size_t grain, const void* work, Workers::Call call) {
    count_ = count;
    chunks_ = std::min<std::size_t>(count / grain, 64);
    work_ = work;
    call_ = call;
    unfinished_.store(chunks_, std::memory_order_relaxed);
    unclaimed_.store(static_cast<std::uint32_t>(chunks_), std::memory_order_release);
    run_chunks(true);
    spin_until([this] { return unfinished_.load(std::memory_order_acquire) == 0; });
  }

 private:
  static bool any_in(std::uint32_t range) { return range >> 16U < (range & 0xffffU); }

  void set_wanted(int helpers) {
    {
      const std::scoped_lock lock{mutex_};
      wanted_ = helpers;
    }
    wake_.notify_all();
  }

  void help(int rank) {
    while (true) {
      {
        std::unique_lock lock{mutex_};
        wake_.wait(lock, [&] { return wanted_ < 0 || wanted_ > rank; });
        if (wanted_ < 0) return;
      }
      while (wanted_ > rank) {
        spin_until([&] { return any_in(unclaimed_) || wanted_ <= rank; });
        run_chunks(false);
      }
    }
  }

  void run_chunks(bool from_front) {
    for (std::uint32_t range = unclaimed_; any_in(range);) {
      if (!unclaimed_.compare_exchange_weak(range, from_front ? range + 0x10000U : range - 1))
        continue;
      const std::size_t chunk = from_front ? range >> 16U : (range & 0xffffU) - 1;
      call_(work_, count_ * chunk / chunks_, count_ * (chunk + 1) / chunks_);
      unfinished_.fetch_sub(1, std::memory_order_release);
      range = unclaimed_;
    }
  }

  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::atomic<bool> taken_ = false;
  /// How many helpers should be working. A negative number tells them all to exit.
  std::atomic<int> wanted_ = 0;
  /// The range of unclaimed chunks, with its start in the high 16 bits and its end in the low 16.
  std::atomic<std::uint32_t> unclaimed_ = 0;
  std::atomic<std::size_t> unfinished_ = 0;
  // The loop being run. A thread reads these only once it has claimed a chunk.
  std::size_t count_ = 0;
  std::size_t chunks_ = 0;
  const void* work_ = nullptr;
  Workers::Call call_ = nullptr;
};

ThreadPool& thread_pool() {
  static ThreadPool pool;
  return pool;
}

}  // namespace

void Workers::acquire(int threads) {
  static const int cores = static_cast<int>(std::thread::hardware_concurrency());
  if (threads == 0) threads = std::min(cores, usual_most_threads);
  has_helpers_ = has_helpers_ || (threads > 1 && thread_pool().acquire(threads - 1));
}

void Workers::release() {
  if (has_helpers_) thread_pool().release();
  has_helpers_ = false;
}

void Workers::share(std::size_t count, std::size_t grain, const void* work, Call call) {
  thread_pool().share(count, grain, work, call);
}

}  // namespace tumble::physics

#endif
