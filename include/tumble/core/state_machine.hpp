#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <utility>

#include <tumble/core/error.hpp>
#include <tumble/core/time.hpp>

namespace tumble {

struct StateDef {
  std::function<void()> enter{};
  /// Called by each `tick` spent in the state.
  std::function<void()> update{};
  std::function<void()> exit{};
};

/// `State` is usually an enum. A state needs defining only if it has callbacks.
template <class State>
class StateMachine {
 public:
  void define(State state, StateDef def) {
    if (find(state)) throw Error("this state is already defined");
    defs_.emplace_back(std::move(state), std::move(def));
  }

  /// Exits the current state and enters `state`, even if they are the same. Inside one of the
  /// machine's own callbacks, the change waits for that callback to return.
  void go(State state) {
    next_ = std::move(state);
    if (!busy_) settle();
  }

  void tick() {
    ++ticks_;
    call(&StateDef::update);
    settle();
  }

  /// Takes another machine's state and time without calling anything, as a copy of its owner needs.
  void continue_from(const StateMachine& other) {
    current_ = other.current_;
    next_ = other.next_;
    ticks_ = other.ticks_;
  }

  bool in(const State& state) const { return current_ == state; }
  const State& current() const {
    if (!current_) throw Error("this state machine has not entered a state yet");
    return *current_;
  }
  /// Seconds since the current state was entered.
  float time() const { return static_cast<float>(ticks_) / ticks_per_second; }

 private:
  const StateDef* find(const State& state) const {
    for (const auto& [key, def] : defs_) {
      if (key == state) return &def;
    }
    return nullptr;
  }

  void call(std::function<void()> StateDef::*callback) {
    const StateDef* def = current_ ? find(*current_) : nullptr;
    if (!def || !(def->*callback)) return;
    busy_ = true;
    try {
      (def->*callback)();
    } catch (...) {
      busy_ = false;
      throw;
    }
    busy_ = false;
  }

  void settle() {
    constexpr int most_changes = 1000;
    for (int changes = 0; next_; ++changes) {
      if (changes == most_changes) throw Error("these states enter one another without end");
      call(&StateDef::exit);
      current_ = std::exchange(next_, std::nullopt);
      ticks_ = 0;
      call(&StateDef::enter);
    }
  }

  std::deque<std::pair<State, StateDef>> defs_;
  std::optional<State> current_;
  std::optional<State> next_;
  int ticks_ = 0;
  bool busy_ = false;
};

}  // namespace tumble
