// A job spreads long work over many frames, so the game stays smooth. This one counts the primes
// below ten million.
#include <tumble/tumble.hpp>

namespace {

constexpr int last = 10'000'000;

bool is_prime(int number) {
  for (int factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return false;
  }
  return true;
}

struct Count {
  int next = 2;
  int primes = 0;

  float step() {
    for (const int end = std::min(next + 500, last); next < end; ++next)
      primes += is_prime(next) ? 1 : 0;
    return static_cast<float>(next) / static_cast<float>(last);
  }
};

}  // namespace

int main(int argc, char** argv) {
  tumble::Game game{{.size = {750, 500}}};
  game.scene("counting", [](tumble::Scene& scene) {
    auto spinner =
        scene.rect({.at = {375, 320}, .size = {120, 120}, .corner_radius = 20, .spin = 180});
    auto label = scene.label({.at = {375, 130}});
    auto& count = scene.keep<Count>();
    scene.job({.step = [&count] { return count.step(); },
               .budget = 0.008F,
               .on_progress =
                   [&count, label](float share) {
                     label.set_text(
                         tumble::formatted("{:.0f}%: {} primes", 100 * share, count.primes));
                   },
               .on_done = [spinner] { spinner.set_spin(0); }});
  });
  return game.run(argc, argv);
}
