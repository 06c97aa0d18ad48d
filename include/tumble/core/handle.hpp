#pragma once

#include <cstdint>
#include <memory>

namespace tumble::detail {

/// The inside of a handle to a node, body, joint or rope. It refers to a slot in the packed arrays
/// of an owner, such as a world.
template <class Owner>
struct Handle {
  /// A shared pointer to the owner, which the owner sets to null when it is destroyed.
  std::shared_ptr<Owner*> link;
  /// The number of the slot.
  std::uint32_t index = 0;
  /// Tells apart the objects that have used the slot, so that a stale handle is detected.
  std::uint32_t generation = 0;

  friend bool operator==(const Handle&, const Handle&) = default;
};

}  // namespace tumble::detail
