#include "platform/speaker.hpp"

#include <cstring>
#include <memory>

#include <SDL.h>

#include <tumble/core/error.hpp>

namespace tumble::platform {

Speaker::Speaker(std::function<void(std::span<float>)> fill) : fill_(std::move(fill)) {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  SDL_AudioSpec wanted{};
  wanted.freq = rate;
  wanted.format = AUDIO_F32SYS;
  wanted.channels = 2;
  wanted.samples = 1024;
  wanted.userdata = this;
  wanted.callback = [](void* self, Uint8* out, int bytes) {
    static_cast<Speaker*>(self)->fill_(
        {reinterpret_cast<float*>(out), static_cast<std::size_t>(bytes) / sizeof(float)});
  };
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (is_open()) {
    set_paused(false);
  } else {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
}

Speaker::~Speaker() {
  if (!is_open()) return;
  SDL_CloseAudioDevice(device_);
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::set_paused(bool paused) const {
  if (is_open()) SDL_PauseAudioDevice(device_, paused ? 1 : 0);
}

Samples decode_wav(std::string_view bytes) {
  SDL_AudioSpec spec{};
  Uint8* raw = nullptr;
  Uint32 size = 0;
  if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &spec,
                      &raw, &size)) {
    throw InputError("not a valid WAV file: {}", SDL_GetError());
  }
  const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner{raw, SDL_FreeWAV};
  SDL_AudioCVT convert{};
  if (SDL_BuildAudioCVT(&convert, spec.format, spec.channels, spec.freq, AUDIO_F32SYS,
                        spec.channels, spec.freq) < 0) {
    throw InputError("this kind of WAV file is not supported: {}", SDL_GetError());
  }
  Samples samples{spec.freq, spec.channels};
  if (size == 0) return samples;
  samples.data.resize(std::size_t{size} * static_cast<std::size_t>(convert.len_mult) / 4 + 1);
  std::memcpy(samples.data.data(), raw, size);
  convert.buf = reinterpret_cast<Uint8*>(samples.data.data());
  convert.len = static_cast<int>(size);
  SDL_ConvertAudio(&convert);
  samples.data.resize(static_cast<std::size_t>(convert.len_cvt) / sizeof(float));
  return samples;
}

}  // namespace tumble::platform
