#pragma once

#include "app/save_file.hpp"
#include "platform/worker.hpp"

namespace tumble {

/// Keeps a running game and its save file in step, without making play wait for the disk. Trouble
/// with the storage is told to the player once, and play goes on.
class SaveSync {
 public:
  /// Reads the file at once. Its values are the first news.
  explicit SaveSync(const std::string& game_id);
  SaveSync(const SaveSync&) = delete;
  SaveSync& operator=(const SaveSync&) = delete;
  ~SaveSync() { flush(); }

  /// Takes the changes of one whole tick, which are then stored together.
  void add(SaveChanges changes);
  /// Call once a frame. `at_once` is for a game that may get no other frame.
  void update(bool at_once);
  /// Returns once all that was added has been stored.
  void flush();
  /// An object of what other windows have saved since the last call, or null if there is nothing.
  Value take_news();

 private:
  void begin_exchange();
  void end_exchange();

  std::shared_ptr<void> watch_;
  /// The worker has these two to itself during an exchange.
  SaveFile file_;
  SaveFile::Outcome outcome_;
  bool is_exchanging_ = false;
  SaveChanges waiting_;
  std::map<std::string, Value, std::less<>> news_;
  /// Empty if the game has no folder to save in.
  std::string path_;
  std::int64_t stamp_ = 0;
  double next_write_ = 0;
  double next_look_ = 0;
  bool is_in_trouble_ = false;
  bool has_warned_ = false;
  platform::Worker worker_;
};

}  // namespace tumble
