#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "physics/units.hpp"

namespace tumble::physics {

struct BodyRecord;
struct WorldState;

/// Finds what sensors touch. Box2D's own sensors miss a body that crosses within one step, report a
/// step late, and feel only dynamic bodies.
class Sensors {
 public:
  explicit Sensors(WorldState& state) : state_(state) {}

  bool empty() const { return bodies_.empty(); }
  void add(std::uint32_t body) { bodies_.push_back(body); }
  void forget(std::uint32_t body);
  std::vector<std::uint32_t> partners_of(std::uint32_t body) const;

  void begin_substep();
  /// Notes where a body is now as a corner of its path.
  void mark_path(BodyRecord& record) const;
  void end_substep();

 private:
  /// Two bodies that overlapped at some time in a substep; `a` is the older.
  struct Meeting {
    std::pair<std::uint64_t, std::uint64_t> serials;
    std::uint32_t a;
    std::uint32_t b;
    bool lasts;
    b2Vec2 point;
    b2Vec2 normal;
  };
  struct Piece {
    b2Fixture* fixture;
    int32 child;
  };

  void search_from(const BodyRecord& record);
  void compare(Piece a, Piece b);
  void report_changes();

  WorldState& state_;
  /// Those with a sensor part.
  std::vector<std::uint32_t> bodies_;
  /// Both in order of `serials`.
  std::vector<Meeting> overlaps_;
  std::vector<Meeting> found_;
};

}  // namespace tumble::physics
