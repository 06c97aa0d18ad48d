#pragma once

#include <tumble/physics/world.hpp>

#include "rope/rules/pieces.hpp"

namespace rope {

/// One try at a level of the rope game: it simulates the candy until that is eaten or lost.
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

  /// Returns the values of a cut move for each rope that this swipe crosses now.
  std::vector<std::vector<int>> cuts_along(Vec2 from, Vec2 to) const;

 private:
  /// A piece of the level, with its state in this attempt.
  struct PieceState {
    tumble::Piece piece;
    Kind kind;
    Vec2 at;
    /// Whether a star, bubble or grab has had its one use. For a portal, it means that the candy
    /// has just come out of it, and for water that the candy is in it.
    bool used = false;
    /// The least distance that there has been between the candy and this piece.
    float nearest = 1e9F;
    /// For a grab this is its reach, for spikes their spin, and for a puff the tick at which it can
    /// next blow.
    float setting = 0;
    tumble::physics::Rope rope{};
    /// `body` is that of a wall, a bouncer, a toy, a weight or a rail's pin. `goal` is where a
    /// rail's pin is sliding to.
    tumble::physics::Body body{};
    Vec2 goal{};

    bool is_tied() const { return rope.alive() && !rope.is_cut(); }
    bool holds_candy() const { return is_tied() && kind != Kind::weight; }
    bool is_loose() const { return body.alive() && body.mass() > 0 && kind != Kind::rail; }
  };

  void build(PieceState& thing);
  /// Connects the touch callbacks, which a copy of a world does not have.
  void listen();
  void tie(PieceState& thing, float length);
  void blow(PieceState& puff);
  /// Returns the velocity that this puff would add to the candy if it blew now.
  Vec2 wind_of(const PieceState& puff) const;
  void set_bubbled(bool bubbled);
  void slide_pins();
  /// Handles the candy reaching a piece. `from` is where the candy was before this tick.
  void meet(PieceState& thing, Vec2 from);
  void hit(const PieceState& thing, const tumble::physics::Body& other,
           const tumble::physics::Contact& contact);
  void bounce(const PieceState& bouncer, const tumble::physics::Body& other,
              const tumble::physics::Contact& contact);
  void pass_through(PieceState& portal);
  float angle_of_spikes(const PieceState& spikes) const;
  bool is_out_of_play() const;
  /// Ends the attempt. Nothing else removes the candy, and its bubble goes with it. `cause` may be
  /// null.
  void end(EventType how, const PieceState* cause);
  void note(EventType what, const PieceState& thing, Vec2 at, int value = 0);

  tumble::physics::World world_{{.gravity = {0, -gravity}}};
  std::vector<PieceState> things_;
  float height_;
  tumble::physics::Body candy_;
  /// The candy's last position, which is still needed after its body has been removed.
  Vec2 candy_at_;
  bool bubbled_ = false;
  int ticks_ = 0;
  tumble::Outcome outcome_;
  std::vector<tumble::Event> events_;
  /// The events that the coming tick will report.
  std::vector<tumble::Event> noted_;
};

}  // namespace rope
