#pragma once

#include <tumble/levels/rules.hpp>

namespace tumble {

/// Plays as another attempt does, but cannot be copied.
class UncopyableAttempt : public Attempt {
 public:
  explicit UncopyableAttempt(std::unique_ptr<Attempt> inner) : inner_(std::move(inner)) {}

  std::optional<Refusal> apply(const Move& move) override { return inner_->apply(move); }
  void tick() override { inner_->tick(); }
  std::span<const Event> events() const override { return inner_->events(); }
  Outcome outcome() const override { return inner_->outcome(); }
  bool is_waiting() const override { return inner_->is_waiting(); }
  void pose(std::vector<PiecePose>& poses) const override { inner_->pose(poses); }
  float promise() const override { return inner_->promise(); }

 private:
  std::unique_ptr<Attempt> inner_;
};

/// Returns the same rules, with attempts that must be played again from their start.
inline Rules without_copies(Rules rules) {
  rules.start = [start = rules.start](const Level& level) {
    return std::make_unique<UncopyableAttempt>(start(level));
  };
  return rules;
}

}  // namespace tumble
