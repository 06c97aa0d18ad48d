#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

namespace tumble {

/// Holds what only some nodes have, such as a label's text or a button's widget. Each type of
/// component has a store of its own, keyed by the node's index, so a feature declares its component
/// in its own file and nothing else needs to know of it.
class ComponentStores {
 public:
  /// Returns null if the node has no component of this type.
  template <class Component>
  Component* find(std::uint32_t node) const {
    const Entry* entry = find_entry(number_of<Component>(), node);
    return entry ? static_cast<Component*>(entry->get()) : nullptr;
  }

  /// Like `find`, but shares ownership, so that the component outlasts a callback that removes it.
  template <class Component>
  std::shared_ptr<Component> share(std::uint32_t node) const {
    const Entry* entry = find_entry(number_of<Component>(), node);
    return entry ? std::static_pointer_cast<Component>(*entry) : nullptr;
  }

  /// Gives a node a component, replacing any that it has of that type. Null removes the component.
  template <class Component>
  void set(std::uint32_t node, std::shared_ptr<Component> component) {
    replace(number_of<Component>(), node, std::move(component));
  }

  /// Destroys all of a node's components. They all leave their stores before the first destructor
  /// runs, because a destructor may make a new node with the same index.
  void clear(std::uint32_t node) { clear_from(0, node); }

 private:
  static constexpr std::uint32_t page_size = 64;
  using Entry = std::shared_ptr<void>;
  using Page = std::array<Entry, page_size>;
  /// Holds the components of one type. A page is allocated when a node in its range first needs it.
  using Store = std::vector<std::unique_ptr<Page>>;

  static std::size_t next_number();
  template <class Component>
  static std::size_t number_of() {
    static const std::size_t number = next_number();
    return number;
  }

  Entry* find_entry(std::size_t number, std::uint32_t node) const {
    if (number >= stores_.size() || node / page_size >= stores_[number].size()) return nullptr;
    Page* page = stores_[number][node / page_size].get();
    return page ? &(*page)[node % page_size] : nullptr;
  }
  void replace(std::size_t number, std::uint32_t node, Entry component);
  void clear_from(std::size_t place, std::uint32_t node);

  /// The stores, indexed by the number of their component type.
  std::vector<Store> stores_;
  /// The type numbers, in the order in which this scene first used them. Unlike the numbers
  /// themselves, that order is the same in every run.
  std::vector<std::size_t> used_;
};

}  // namespace tumble
