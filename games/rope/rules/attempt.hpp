#pragma once

#include <tumble/physics/world.hpp>

#include "rope/rules/pieces.hpp"

namespace rope {

/// One try at getting the candy into the mouth.
class RopeAttempt : public tumble::Attempt {
 public:
  explicit RopeAttempt(const tumble::Level& level);
  RopeAttempt(const RopeAttempt& other);
  RopeAttempt& operator=(const RopeAttempt&) = delete;

  std::optional<tumble::Refusal> apply(const tumble::Move& move) override;
  void tick() override;
  std::span<const tumble::Event> events() const override { return events_; }
  tumble::Outcome outcome() const override { return outcome_; }
  void pose(std::vector<tumble::PiecePose>& poses) const override;
  float promise() const override;
  std::unique_ptr<Attempt> copy() const override { return std::make_unique<RopeAttempt>(*this); }

  /// The values of a cut for each rope that a swipe crosses now.
  std::vector<std::vector<int>> cuts_along(Vec2 from, Vec2 to) const;

 private:
  /// A piece as it is in this try.
  struct Thing {
    tumble::Piece piece;
    Kind kind;
    Vec2 at;
    /// Of a star, bubble or grab, which work once; and of a portal that the candy has just left.
    bool used = false;
    /// The nearest that the candy has come.
    float nearest = 1e9F;
    /// A grab's reach, a row of spikes' spin, or the tick at which a puff is ready.
    float setting = 0;
    tumble::physics::Rope rope{};
    /// The body of a wall, a bouncer or a rail's pin, and where such a pin is sliding to.
    tumble::physics::Body body{};
    Vec2 goal{};

    bool is_tied() const { return rope.alive() && !rope.is_cut(); }
  };

  void build(Thing& thing);
  /// Connects the touch callbacks, which a copy of a world does not have.
  void listen();
  void tie(Thing& thing, float length);
  void blow(Thing& puff);
  /// What it would add to the candy's velocity.
  Vec2 wind_of(const Thing& puff) const;
  void set_bubbled(bool bubbled);
  void slide_pins();
  /// `from` is where the candy was before this tick.
  void meet(Thing& thing, Vec2 from);
  void bounce(const Thing& bouncer, const tumble::physics::Contact& contact);
  void pass_through(Thing& portal);
  float angle_of_spikes(const Thing& spikes) const;
  bool is_out_of_play() const;
  /// The only way in which the candy goes, and its bubble with it. `cause` may be null.
  void end(Happened how, const Thing* cause);
  void note(Happened what, const Thing& thing, Vec2 at, int value = 0);

  tumble::physics::World world_{{.gravity = {0, -gravity}}};
  std::vector<Thing> things_;
  float height_;
  tumble::physics::Body candy_;
  /// Kept for once it has gone.
  Vec2 candy_at_;
  bool bubbled_ = false;
  int ticks_ = 0;
  tumble::Outcome outcome_;
  std::vector<tumble::Event> events_;
  /// Those of the coming tick.
  std::vector<tumble::Event> noted_;
};

}  // namespace rope
