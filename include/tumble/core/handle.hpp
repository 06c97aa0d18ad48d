#pragma once

#include <cstdint>
#include <memory>

namespace tumble::detail {

/// What a node, body or joint is: a slot in its owner's packed arrays. The generation tells a
/// slot's occupants apart, and the link outlives the owner, which clears it as it goes.
template <class Owner>
struct Handle {
  std::shared_ptr<Owner*> link;
  std::uint32_t index = 0;
  std::uint32_t generation = 0;

  friend bool operator==(const Handle&, const Handle&) = default;
};

}  // namespace tumble::detail
