#include "support/listening.hpp"

// The files in tones/ each hold 0.25 s of a 440 Hz sine at half of full scale, mono, at 22,050 Hz:
// `sox -n -r 22050 -c 1 -b 16 tone.wav synth 0.25 sine 440 vol 0.5`, then oggenc, lame and sox.
// loop.wav is 0.1 s of the same, made at that rate so that its ends join exactly.
namespace tumble {
namespace {

using Sounds = Listening;

TEST_F(Sounds, PlaysEachFormatAtItsPitchLevelAndLength) {
  for (const char* name : {"tone.wav", "tone.ogg", "tone.mp3", "tone.flac"}) {
    audio.play(name);
    const auto heard = listen(0.252F);
    EXPECT_NEAR(cycles(heard), 110, 1) << name;
    EXPECT_NEAR(peak(heard), 0.5F, 0.05F) << name;
    EXPECT_EQ(peak(listen(0.1F)), 0) << name;
  }
}

TEST_F(Sounds, LoopsMusicWithNoGap) {
  for (const char* name : {"tone.wav", "tone.ogg", "tone.mp3", "tone.flac"}) {
    audio.play_music(name);
    listen(0.1F);
    EXPECT_NEAR(cycles(listen(2)), 880, 1) << name;
  }
  audio.stop_music(0.2F);
  listen(0.1F);
  EXPECT_NEAR(peak(listen(0.11F)), 0.25F, 0.03F);
  EXPECT_EQ(peak(listen(0.1F)), 0);
}

TEST_F(Sounds, OverlapsEffectsAndNeverClips) {
  audio.play("tone.wav", {.volume = 0.5F});
  audio.play("tone.wav");
  EXPECT_NEAR(peak(listen(0.3F)), 0.75F, 0.01F);
  for (int i = 0; i < 100; ++i) audio.play("tone.wav");
  EXPECT_NEAR(peak(listen(0.3F)), 0.98F, 0.01F);
}

TEST_F(Sounds, TakesPitchPanAndVolumes) {
  audio.play("tone.wav", {.pitch = 2});
  EXPECT_NEAR(cycles(listen(0.126F)), 110, 1);
  listen(0.01F);
  audio.play("tone.wav", {.pan = -1});
  EXPECT_EQ(peak(listen(0.3F, 1)), 0);
  audio.set_volume(Volume::master, 0.5F);
  audio.set_volume(Volume::music, 0);
  audio.play("tone.wav");
  audio.play_music("tone.ogg");
  EXPECT_NEAR(peak(listen(0.2F)), 0.25F, 0.01F);
}

TEST_F(Sounds, WarnsOnceOfAMissingOrDamagedFile) {
  EXPECT_THAT(warnings_of([&] { audio.play("none.wav"); }), HasSubstr("none.wav: cannot be read"));
  EXPECT_EQ(warnings_of([&] { audio.play("none.wav"); }), "");
  EXPECT_THAT(warnings_of([&] { audio.play_music("words.ogg"); }),
              HasSubstr("words.ogg: this Ogg file is damaged"));
  EXPECT_THAT(warnings_of([&] { audio.play("../audio_test.cpp"); }),
              HasSubstr("not a WAV, Ogg Vorbis, MP3 or FLAC"));
}

TEST_F(Sounds, StartsMusicWhenItsFileHasCome) {
  bool come = false;
  state->load = [&](std::string_view name, bool waits) {
    return come ? std::optional{load(name, waits)} : std::nullopt;
  };
  audio.play_music("tone.ogg");
  state->update();
  EXPECT_EQ(peak(listen(0.1F)), 0);
  come = true;
  state->update();
  EXPECT_GT(peak(listen(0.1F)), 0.4F);
}

std::vector<float> samples_of(audio::Effect& effect) {
  std::vector<float> samples(100'000);
  samples.resize(effect.read(0, samples) * static_cast<std::size_t>(effect.channels));
  return samples;
}

TEST(Effect, SoundsTheSameForTwoVoicesThatDecodeItByTurns) {
  const Bytes file{platform::read_file("tests/audio/tones/tone.ogg", 1 << 20)};
  std::vector<float> whole(10'000);
  whole.resize(audio::open_stream(file, "tone.ogg")->read(whole));
  const auto effect = std::make_shared<audio::Effect>(file, "tone.ogg");
  EXPECT_NEAR(effect->known_seconds(), 0.25, 1e-4);
  const std::array voices{audio::open_stream(effect), audio::open_stream(effect)};
  std::array<std::vector<float>, 2> heard;
  Random random{1};
  for (int turn = 0; turn < 100; ++turn) {
    std::vector<float> block(static_cast<std::size_t>(random.integer(1, 700)));
    block.resize(voices.at(turn % 2)->read(block));
    heard.at(turn % 2).insert(heard.at(turn % 2).end(), block.begin(), block.end());
  }
  EXPECT_THAT(heard, ElementsAre(whole, whole));
  EXPECT_EQ(effect->seconds(), effect->known_seconds());
}

TEST(Effect, DoesNotBelieveTheLengthOfOggFilesThatWereJoined) {
  const std::string file = platform::read_file("tests/audio/tones/tone.ogg", 1 << 20);
  EXPECT_GT(audio::open_stream(Bytes{file}, "a.ogg")->stated_frames(), 0U);
  EXPECT_EQ(audio::open_stream(Bytes{file + file}, "a.ogg")->stated_frames(), 0U);
}

TEST(Mp3, OfAFewFramesOpensWithATagAtItsEnd) {
  // A silent frame of 1,152 samples, in mono at 44,100 Hz and 32 kbit/s.
  const std::string frame = std::string{"\xff\xfb\x10\xc0"} + std::string(100, '\0');
  const std::string tag = "TAG" + std::string(125, ' ');
  audio::Effect heard{Bytes{frame + frame + frame + tag}, "a.mp3"};
  EXPECT_EQ(heard.rate, 44100);
  EXPECT_EQ(samples_of(heard).size(), 3U * 1152);
}

TEST(Wav, ReadsEachWidthOfSample) {
  using namespace std::string_literals;
  const auto read = [](char kind, char bits, const std::string& data) {
    const std::string format =
        kind + "\0\1\0\x40\x1f\0\0\0\0\0\0"s + static_cast<char>(bits / 8) + '\0' + bits + '\0';
    audio::Effect effect(Bytes{"RIFF\xff\xff\xff\xffWAVEodd \1\0\0\0x\0fmt \x10\0\0\0"s + format +
                               "data\xff\xff\xff\xff" + data},
                         "a.wav");
    return samples_of(effect);
  };
  EXPECT_THAT(read(1, 8, "\xc0\0"s), ElementsAre(testing::FloatNear(0.5F, 1.0F / 128), -1));
  EXPECT_THAT(read(1, 16, "\0\xc0"s), ElementsAre(-0.5F));
  EXPECT_THAT(read(1, 24, "\0\0\x20\0"s), ElementsAre(0.25F));
  EXPECT_THAT(read(3, 32, "\0\0\x40\x3f"s), ElementsAre(0.75F));
  EXPECT_THAT(read(3, 64, "\0\0\0\0\0\0\xe8\x3f"s), ElementsAre(0.75F));
  EXPECT_THAT(error_of([&] { read(0x55, 0, ""); }), HasSubstr("save it as plain PCM"));
}

}  // namespace
}  // namespace tumble
