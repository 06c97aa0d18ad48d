#include "core/signal.hpp"

#include <algorithm>

#include "core/check.hpp"

namespace tumble {
namespace {

constexpr std::size_t most_listeners = 500'000;

constexpr auto is_listening = [](const auto& listener) { return listener->active; };

}  // namespace

bool Listeners::empty() const {
  return !slots_ || std::none_of(slots_->begin(), slots_->end(), is_listening);
}

void Listeners::clear() {
  if (const auto slots = std::exchange(slots_, nullptr)) {
    for (const auto& slot : *slots) slot->active = false;
  }
}

Connection Listeners::add(const std::shared_ptr<Listener>& listener) {
  const bool has_room = slots_ && slots_.use_count() == 1 &&
                        slots_->size() < std::min(slots_->capacity(), most_listeners);
  // The old list is held until the end, because destroying a cancelled callback may run code that
  // uses this signal.
  const std::shared_ptr<List> old = has_room ? nullptr : rebuild();
  check::room("callbacks for one event", slots_->size(), most_listeners);
  slots_->push_back(listener);
  return Connection{std::shared_ptr<bool>{listener, &listener->active}};
}

std::shared_ptr<const Listeners::List> Listeners::snapshot() {
  if (slots_ && !std::all_of(slots_->begin(), slots_->end(), is_listening)) rebuild();
  return slots_;
}

std::shared_ptr<Listeners::List> Listeners::rebuild() {
  std::shared_ptr<List> old = std::exchange(slots_, std::make_shared<List>());
  if (!old) return old;
  // The capacity is twice the number of active listeners. A full list is rebuilt, so cancelled
  // listeners never far outnumber active ones.
  slots_->reserve(2 *
                  static_cast<std::size_t>(std::count_if(old->begin(), old->end(), is_listening)));
  for (const auto& slot : *old) {
    if (slot->active) slots_->push_back(slot);
  }
  return old;
}

}  // namespace tumble
