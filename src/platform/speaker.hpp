#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace tumble::platform {

/// The sound device. With none, it stays silent and `is_open` is false.
class Speaker {
 public:
  static constexpr int rate = 48000;

  /// `fill` is called, on another thread, for interleaved stereo samples.
  explicit Speaker(std::function<void(std::span<float>)> fill);
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  bool is_open() const { return device_ != 0; }
  void set_paused(bool paused) const;

 private:
  std::function<void(std::span<float>)> fill_;
  std::uint32_t device_ = 0;
};

/// Interleaved samples from -1 to 1.
struct Samples {
  int rate = 0;
  int channels = 0;
  std::vector<float> data{};
};

/// Here because it is SDL that reads WAV. A damaged file is an `InputError` with the cause alone.
Samples decode_wav(std::string_view bytes);

}  // namespace tumble::platform
