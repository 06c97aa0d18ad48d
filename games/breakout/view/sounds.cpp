#include "breakout/view/sounds.hpp"

#include <bitset>

#include "breakout/rules/events.hpp"
#include "breakout/view/art.hpp"

namespace breakout {
namespace {

/// Returns the pitch of a breaking brick. A combo climbs the music's pentatonic scale.
float pitch_of_combo(int combo) {
  constexpr std::array steps{1.0F, 1.1225F, 1.2599F, 1.4983F, 1.6818F,
                             2.0F, 2.2449F, 2.5198F, 2.9966F};
  return steps[std::min(static_cast<std::size_t>(combo), steps.size() - 1)];
}

const char* sound_of(const tumble::Event& event) {
  switch (type_of(event)) {
    case EventType::launched:
    case EventType::returned: return "breakout/paddle.ogg";
    case EventType::bounced: return event.piece < 0 ? "breakout/wall.ogg" : nullptr;
    case EventType::ball_lost: return "breakout/dent.ogg";
    case EventType::clanged: return "breakout/clang.ogg";
    case EventType::dented: return "breakout/dent.ogg";
    case EventType::broke: return "breakout/break.ogg";
    case EventType::exploded: return "breakout/boom.ogg";
    case EventType::recalled:
    case EventType::grew:
    case EventType::healed: return "breakout/grow.ogg";
    case EventType::shot: return "breakout/shot.ogg";
    case EventType::life_lost: return "breakout/lose.ogg";
    case EventType::caught:
      return look_of(static_cast<Bonus>(event.value)).good ? "breakout/good.ogg"
                                                           : "breakout/bad.ogg";
    default: return nullptr;
  }
}

}  // namespace

void play_sounds(tumble::Audio& audio, std::span<const tumble::Event> events) {
  // A blast breaks many bricks at once, so each type of event sounds only once a tick.
  std::bitset<32> heard;
  for (const tumble::Event& event : events) {
    const char* sound = sound_of(event);
    if (!sound || heard[static_cast<std::size_t>(event.type)]) continue;
    heard[static_cast<std::size_t>(event.type)] = true;
    audio.play(sound,
               {.pitch = type_of(event) == EventType::broke ? pitch_of_combo(event.value) : 1,
                .pan = (event.at.x - field.center().x) / field.size().x});
  }
}

}  // namespace breakout
