#pragma once

#include <cstdint>
#include <tuple>
#include <vector>

namespace tumble::nav {

/// The open list of an A* search: a binary heap of the cells that have been reached but not
/// expanded, cheapest first. It holds each cell at most once, so it never outgrows its first
/// allocation.
class Frontier {
 public:
  struct Entry {
    /// The estimated cost of the whole path through the cell (f), and the heuristic part of it (h).
    std::uint64_t whole;
    std::uint64_t rest;
    std::uint32_t cell;

    friend bool operator<(const Entry& a, const Entry& b) {
      return std::tie(a.whole, a.rest, a.cell) < std::tie(b.whole, b.rest, b.cell);
    }
  };

  explicit Frontier(std::size_t cells) : places_(cells) { heap_.reserve(cells); }

  bool empty() const { return heap_.empty(); }
  void clear() { heap_.clear(); }

  void add(const Entry& entry) {
    heap_.push_back(entry);
    raise(heap_.size() - 1, entry);
  }
  /// Lowers the cost of a cell that is already in the heap.
  void improve(const Entry& entry) { raise(places_[entry.cell], entry); }

  std::uint32_t take() {
    const std::uint32_t best = heap_[0].cell;
    const Entry last = heap_.back();
    heap_.pop_back();
    std::size_t place = 0;
    for (std::size_t child = 1; child < heap_.size(); child = 2 * place + 1) {
      if (child + 1 < heap_.size() && heap_[child + 1] < heap_[child]) ++child;
      if (last < heap_[child]) break;
      put(place, heap_[child]);
      place = child;
    }
    if (!heap_.empty()) put(place, last);
    return best;
  }

 private:
  void put(std::size_t place, const Entry& entry) {
    heap_[place] = entry;
    places_[entry.cell] = static_cast<std::uint32_t>(place);
  }

  void raise(std::size_t place, const Entry& entry) {
    for (; place > 0 && entry < heap_[(place - 1) / 2]; place = (place - 1) / 2)
      put(place, heap_[(place - 1) / 2]);
    put(place, entry);
  }

  std::vector<Entry> heap_;
  /// Where each cell is in the heap.
  std::vector<std::uint32_t> places_;
};

}  // namespace tumble::nav
