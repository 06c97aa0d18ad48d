// A text field. Type a name in any language that the system has a font and an input method for.
#include <tumble/tumble.hpp>

int main(int argc, char** argv) {
  tumble::Game game{{.size = {750, 500}}};
  game.scene("name", [&game](tumble::Scene& scene) {
    auto greeting =
        scene.label({.text = "Who are you?", .at = {375, 360}, .font_size = 56, .wrap = 700});
    const auto greet = [&game, greeting](const std::string& name) {
      greeting.set_text("Hello, " + name + "!");
      game.state()["name"] = name;
    };
    scene
        .text_field({.placeholder = "Your name, then Enter",
                     .max_length = 24,
                     .at = {375, 180},
                     .width = 560,
                     .on_submit = greet})
        .focus();
  });
  return game.run(argc, argv);
}
