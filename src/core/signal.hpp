#pragma once

#include <functional>
#include <vector>

#include <tumble/core/connection.hpp>

namespace tumble {

/// The part of a `Signal` that does not depend on its arguments.
class Listeners {
 public:
  Listeners() = default;
  Listeners(Listeners&&) noexcept = default;
  Listeners& operator=(Listeners&& other) noexcept {
    clear();
    slots_ = std::move(other.slots_);
    return *this;
  }
  ~Listeners() { clear(); }

  bool empty() const;
  void clear();

 protected:
  struct Listener {
    bool active = true;
  };
  using List = std::vector<std::shared_ptr<Listener>>;

  Connection add(const std::shared_ptr<Listener>& listener);
  /// Returns the listeners to call, in a list that no callback can change. The result may be null.
  std::shared_ptr<const List> snapshot();

 private:
  /// Makes a fresh list of the active listeners, and returns the old one, which an `emit` may be
  /// reading.
  std::shared_ptr<List> rebuild();

  std::shared_ptr<List> slots_;
};

/// A list of callbacks, which `emit` calls in the order in which they were added. A callback may
/// add others (they start with the next `emit`), cancel any, or destroy the signal.
template <class... Arguments>
class Signal : public Listeners {
 public:
  Connection connect(std::function<void(Arguments...)> callback) {
    if (!callback) return {};
    return add(std::make_shared<Slot>(Slot{{}, std::move(callback)}));
  }

  void emit(Arguments... arguments) {
    const auto slots = snapshot();
    if (!slots) return;
    for (const auto& slot : *slots) {
      if (slot->active) static_cast<Slot&>(*slot).callback(arguments...);
    }
  }

 private:
  struct Slot : Listener {
    std::function<void(Arguments...)> callback;
  };
};

}  // namespace tumble
