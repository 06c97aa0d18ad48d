#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

#include "core/sanitized.hpp"

namespace {

thread_local std::int64_t calls = 0;

}  // namespace

std::int64_t tumble::Allocations::so_far() { return calls; }

#ifdef TUMBLE_SANITIZED
// The sanitizer keeps its own operators, and calls this from them.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" void __sanitizer_malloc_hook(const volatile void* /*block*/, std::size_t /*size*/) {
  ++calls;
}
#else
void* operator new(std::size_t size) {
  ++calls;
  if (void* block = std::malloc(size == 0 ? 1 : size)) return block;
  throw std::bad_alloc{};
}

void operator delete(void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { std::free(block); }
#endif
