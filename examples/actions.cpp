// Actions with several easings, and two scenes that slide past each other.
#include <tumble/tumble.hpp>

using namespace tumble;

int main(int argc, char** argv) {
  Game game{{.title = "Actions", .size = {800, 600}}};

  game.scene("easings", [&game](Scene& scene) {
    float y = 520;
    for (const Ease ease :
         {Ease::linear, Ease::quad_in_out, Ease::back_out, Ease::elastic_out, Ease::bounce_out}) {
      const auto cross = [ease](float x) {
        return act::together(
            {act::move_by({x, 0}, 1.5F, ease), act::rotate_by(-0.72F * x, 1.5F, ease)});
      };
      scene
          .rect({.at = {150, y},
                 .size = {50, 50},
                 .corner_radius = 10,
                 .color = "#f3a712",
                 .outline = {.width = 4}})
          .run(act::repeat(act::sequence({cross(500), act::delay(0.4F), cross(-500)})));
      y -= 85;
    }
    scene.button({.text = "Next", .at = {400, 70}, .on_tap = [&game] {
                    game.push("pulse", {Transition::slide_left});
                  }});
  });

  game.scene("pulse", [&game](Scene& scene) {
    scene.circle({.at = {400, 350}, .radius = 80, .color = "#ffffff"})
        .run(act::repeat(act::sequence(
            {act::tint_to("#e4572e", 0.5F), act::scale_to(1.6F, 0.5F, Ease::back_out),
             act::tint_to("#669b5b", 0.5F), act::scale_to(1, 0.5F, Ease::bounce_out)})));
    scene.button({.text = "Back", .at = {400, 70}, .on_tap = [&game] {
                    game.pop({Transition::slide_right});
                  }});
  });
  return game.run(argc, argv);
}
