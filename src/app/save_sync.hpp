#pragma once

#include "app/save_file.hpp"
#include "platform/worker.hpp"

namespace tumble {

/// Keeps a running game and its save file in step, without making play wait for the disk. If the
/// storage fails, the player is warned once and play goes on.
class SaveSync {
 public:
  /// Reads the save file at once. The first `take_news` returns all of its values.
  explicit SaveSync(const std::string& game_id);
  SaveSync(const SaveSync&) = delete;
  SaveSync& operator=(const SaveSync&) = delete;
  ~SaveSync() { flush(); }

  /// Takes the changes of one whole tick, which are then stored together.
  void add(SaveChanges changes);
  /// Starts and finishes background reads and writes. Call it once a frame. Pass `at_once` to skip
  /// the delay between writes, when the game may get no other frame.
  void update(bool at_once);
  /// Blocks until all changes given to `add` have been stored.
  void flush();
  /// Returns an object of what other windows have saved since the last call, or null if nothing.
  Value take_news();

 private:
  void begin_exchange();
  void end_exchange();

  std::shared_ptr<void> watch_;
  /// Only the worker thread may use `file_` and `outcome_` while `is_exchanging_` is true.
  SaveFile file_;
  SaveFile::Outcome outcome_;
  bool is_exchanging_ = false;
  SaveChanges waiting_;
  std::map<std::string, Value, std::less<>> news_;
  /// The path of the save file. It is empty if the game has no folder to save in.
  std::string path_;
  std::int64_t stamp_ = 0;
  double next_write_ = 0;
  double next_look_ = 0;
  bool is_in_trouble_ = false;
  bool has_warned_ = false;
  platform::Worker worker_;
};

}  // namespace tumble
