#include "audio/audio_state.hpp"
#include "audio/stream.hpp"
#include "platform/files.hpp"
#include "support/expect.hpp"

// The files in tones/ each hold 0.25 s of a 440 Hz sine at half of full scale, mono, at 22,050 Hz:
// `sox -n -r 22050 -c 1 -b 16 tone.wav synth 0.25 sine 440 vol 0.5`, then oggenc and lame.
namespace tumble {
namespace {

struct Sound : testing::Test {
  /// One side of the next stretch of output.
  std::vector<float> listen(float seconds, std::size_t side = 0) const {
    std::vector<float> stereo(2 * static_cast<std::size_t>(seconds * platform::AudioDevice::rate));
    state->mixer.mix(stereo);
    std::vector<float> samples;
    for (std::size_t i = side; i < stereo.size(); i += 2) samples.push_back(stereo[i]);
    return samples;
  }

  static float peak(const std::vector<float>& samples) {
    return *std::max_element(samples.begin(), samples.end());
  }

  static int cycles(const std::vector<float>& samples) {
    int count = 0;
    for (std::size_t i = 1; i < samples.size(); ++i)
      count += samples[i - 1] < 0.2F && samples[i] >= 0.2F ? 1 : 0;
    return count;
  }

  static Bytes load(std::string_view name) {
    if (name == "words.ogg") return Bytes{std::string{"OggS and then nothing"}};
    return Bytes{platform::read_file(formatted("tests/audio/tones/{}", name), 1 << 20)};
  }

  Audio::State* state = new Audio::State{.load = load, .audible = true};
  Audio audio{std::unique_ptr<Audio::State>{state}};
};

TEST_F(Sound, PlaysEachFormatAtItsPitchLevelAndLength) {
  for (const char* name : {"tone.wav", "tone.ogg", "tone.mp3"}) {
    audio.play(name);
    const auto heard = listen(0.252F);
    EXPECT_NEAR(cycles(heard), 110, 1) << name;
    EXPECT_NEAR(peak(heard), 0.5F, 0.05F) << name;
    EXPECT_EQ(peak(listen(0.1F)), 0) << name;
  }
}

TEST_F(Sound, LoopsMusicWithNoGap) {
  for (const char* name : {"tone.wav", "tone.ogg", "tone.mp3"}) {
    audio.play_music(name);
    listen(0.1F);
    EXPECT_NEAR(cycles(listen(2)), 880, 1) << name;
  }
  audio.stop_music(0.2F);
  listen(0.1F);
  EXPECT_NEAR(peak(listen(0.11F)), 0.25F, 0.03F);
  EXPECT_EQ(peak(listen(0.1F)), 0);
}

TEST_F(Sound, OverlapsEffectsAndNeverClips) {
  audio.play("tone.wav", {.volume = 0.5F});
  audio.play("tone.wav");
  EXPECT_NEAR(peak(listen(0.3F)), 0.75F, 0.01F);
  for (int i = 0; i < 100; ++i) audio.play("tone.wav");
  EXPECT_NEAR(peak(listen(0.3F)), 0.98F, 0.01F);
}

TEST_F(Sound, TakesPitchPanAndVolumes) {
  audio.play("tone.wav", {.pitch = 2});
  EXPECT_NEAR(cycles(listen(0.126F)), 110, 1);
  audio.play("tone.wav", {.pan = -1});
  EXPECT_EQ(peak(listen(0.3F, 1)), 0);
  audio.set_volume(Volume::master, 0.5F);
  audio.set_volume(Volume::music, 0);
  audio.play("tone.wav");
  audio.play_music("tone.ogg");
  EXPECT_NEAR(peak(listen(0.2F)), 0.25F, 0.01F);
}

TEST_F(Sound, WarnsOnceOfAMissingOrDamagedFile) {
  EXPECT_THAT(warnings_of([&] { audio.play("none.wav"); }), HasSubstr("none.wav: cannot be read"));
  EXPECT_EQ(warnings_of([&] { audio.play("none.wav"); }), "");
  EXPECT_THAT(warnings_of([&] { audio.play_music("words.ogg"); }),
              HasSubstr("words.ogg: this Ogg file is damaged"));
  EXPECT_THAT(warnings_of([&] { audio.play("../audio_test.cpp"); }),
              HasSubstr("not a WAV, Ogg Vorbis or MP3"));
}

TEST_F(Sound, StartsMusicWhenItsFileHasCome) {
  bool come = false;
  state->load = [&](std::string_view name) {
    return come ? std::optional{load(name)} : std::nullopt;
  };
  audio.play_music("tone.ogg");
  state->update();
  EXPECT_EQ(peak(listen(0.1F)), 0);
  come = true;
  state->update();
  EXPECT_GT(peak(listen(0.1F)), 0.4F);
}

TEST(Mp3, OfAFewFramesOpensWithATagAtItsEnd) {
  // A silent frame of 1,152 samples, in mono at 44,100 Hz and 32 kbit/s.
  const std::string frame = std::string{"\xff\xfb\x10\xc0"} + std::string(100, '\0');
  const std::string tag = "TAG" + std::string(125, ' ');
  const audio::Samples heard = audio::decode(Bytes{frame + frame + frame + tag}, "a.mp3");
  EXPECT_EQ(heard.rate, 44100);
  EXPECT_EQ(heard.data.size(), 3U * 1152);
}

TEST(Wav, ReadsEachWidthOfSample) {
  using namespace std::string_literals;
  const auto read = [](char kind, char bits, const std::string& data) {
    const std::string format = kind + "\0\1\0\x40\x1f\0\0\0\0\0\0\0\0"s + bits + '\0';
    return audio::decode_wav("RIFF\0\0\0\0WAVEodd \1\0\0\0x\0fmt \x10\0\0\0"s + format +
                             "data\xff\xff\xff\xff" + data)
        .data;
  };
  EXPECT_THAT(read(1, 8, "\xc0\0"s), ElementsAre(0.5F, -1));
  EXPECT_THAT(read(1, 16, "\0\xc0"s), ElementsAre(-0.5F));
  EXPECT_THAT(read(1, 24, "\0\0\x20\0"s), ElementsAre(0.25F));
  EXPECT_THAT(read(3, 32, "\0\0\x40\x3f"s), ElementsAre(0.75F));
  EXPECT_THAT(error_of([&] { read(2, 4, ""); }), HasSubstr("save it as plain PCM"));
}

}  // namespace
}  // namespace tumble
