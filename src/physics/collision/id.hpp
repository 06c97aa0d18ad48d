#pragma once

#include <cstdint>

namespace tumble::physics {

/// An index into one of a world's packed arrays.
using Id = std::uint32_t;
inline constexpr Id no_id = ~Id{0};

/// An item's neighbours in an intrusive doubly linked list of array indices.
struct ListLinks {
  Id previous = no_id;
  Id next = no_id;
};

/// Adds an item to the front of a list. `links_of(id)` must return an item's `ListLinks`.
template <class LinksOf>
void push_on_list(Id& first, Id id, LinksOf links_of) {
  links_of(id) = {no_id, first};
  if (first != no_id) links_of(first).previous = id;
  first = id;
}

template <class LinksOf>
void take_off_list(Id& first, Id id, LinksOf links_of) {
  const auto [previous, next] = links_of(id);
  (previous == no_id ? first : links_of(previous).next) = next;
  if (next != no_id) links_of(next).previous = previous;
}

}  // namespace tumble::physics
