#include "platform/audio_device.hpp"

#include <SDL.h>

namespace tumble::platform {

AudioDevice::AudioDevice(std::function<void(std::span<float>)> fill) : fill_(std::move(fill)) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  SDL_AudioSpec wanted{};
  wanted.freq = rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = 1024;
  wanted.userdata = this;
  wanted.callback = [](void* self, Uint8* out, int bytes) {
    static_cast<AudioDevice*>(self)->fill_(
        {reinterpret_cast<float*>(out), static_cast<std::size_t>(bytes) / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (is_open()) {
    set_paused(false);
  } else {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
}

AudioDevice::~AudioDevice() {
  if (!is_open()) return;
  SDL_CloseAudioDevice(device_);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioDevice::set_paused(bool paused) const {
  if (is_open()) SDL_PauseAudioDevice(device_, paused ? 1 : 0);
}

bool AudioDevice::is_playing() const {
  return is_open() && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING;
}

}  // namespace tumble::platform
