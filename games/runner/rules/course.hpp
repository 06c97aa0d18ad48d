#pragma once

#include <tumble/core/random.hpp>

#include "runner/rules/column.hpp"
#include "runner/rules/planner.hpp"

namespace runner {

/// The settings that determine a course. Equal settings always give the same course.
struct CourseDef {
  int seed = 0;
  bool at_top_speed = false;
  /// The length in tiles. Unset means endless. A finite course is the start of the endless one that
  /// has the same settings.
  std::optional<int> distance{};

  friend bool operator==(const CourseDef&, const CourseDef&) = default;
};

/// A procedural course, which generates columns as they are asked for. An endless course remembers
/// only its last few hundred columns.
class Course {
 public:
  explicit Course(const CourseDef& def);

  const CourseDef& def() const { return def_; }
  Column column(int index);
  /// Returns one of the planned jumps that prove that the course can be cleared, counting from 0.
  Jump jump(int number);

 private:
  Column& slot(int index) { return columns_[static_cast<std::size_t>(index) % columns_.size()]; }
  bool is_solid(Cell cell);
  void extend();
  std::span<const Column> propose();
  void lay_prizes(const Plan& plan);

  CourseDef def_;
  tumble::Random chance_;
  std::vector<Column> columns_;
  std::vector<Jump> jumps_;
  int jump_count_ = 0;
  /// The columns before `finished_` are final. Those from `laid_` on count as flat floor for now.
  int finished_ = 0;
  int laid_ = 0;
  /// The simulated runner that checks new obstacles. It waits on the ground beyond the last one.
  RunnerBody scout_;
  std::array<Column, 2> proposal_{};
  int coins_ = 0;
  int next_power_ = columns_to_a_power / 2;
};

}  // namespace runner
