#pragma once

#include <memory>

#include <tumble/core/pool.hpp>

namespace breakout {

/// Keeps one pooled `Look` positioned on each item of a changing list, such as the balls. Each item
/// must have an `id` and a position, `at`.
template <class Look>
class ViewPool {
 public:
  explicit ViewPool(std::function<Look()> make)
      : pool_({.make = [make = std::move(make)] { return std::make_shared<Entry>(Entry{make()}); },
               .on_take = [](auto& entry) { entry->look.node.set_visible(true); },
               .on_release = [](auto& entry) { entry->look.node.set_visible(false); }}) {}

  /// Calls `show(look, thing, is_new)` for each thing, once its look is in place.
  template <class Thing, class Show>
  void update(std::span<const Thing> things, Show show) {
    pool_.release_if([things](const auto& entry) {
      return std::none_of(things.begin(), things.end(),
                          [&](const Thing& t) { return t.id == entry->id; });
    });
    for (const Thing& thing : things) {
      const auto taken = pool_.taken();
      const auto found =
          std::find_if(taken.begin(), taken.end(), [&](auto& e) { return e->id == thing.id; });
      const bool is_new = found == taken.end();
      const auto entry = is_new ? pool_.take() : *found;
      entry->id = thing.id;
      entry->look.node.set_position(thing.at);
      show(entry->look, thing, is_new);
    }
  }

 private:
  struct Entry {
    Look look;
    int id = 0;
  };
  tumble::Pool<std::shared_ptr<Entry>> pool_;
};

}  // namespace breakout
