// Wrapping, Chinese, outlines, a bitmap font, and text that stays sharp as it grows.
#include <tumble/tumble.hpp>

// `tumble_glyphs` in CMakeLists.txt generates this function, from the characters in this file.
std::span<const tumble::EmbeddedFile> glyphs();

int main(int argc, char** argv) {
  namespace act = tumble::act;
  tumble::Game game{{.size = {750, 1000}, .assets = "example-assets"}};
  game.embed(glyphs());
  game.scene("text", [](tumble::Scene& scene) {
    scene.label({.text = "Tumble 翻滚",
                 .at = {375, 900},
                 .font_size = 96,
                 .color = "#f9d44f",
                 .outline = {.width = 7}});
    scene.label(
        {.text = "A long line breaks between its words, and keeps to the side that it is given.",
         .at = {50, 720},
         .align = tumble::Align::left,
         .wrap = 650});
    scene.label(
        {.text = "剪断绳子，让糖果落下来。句号和逗号不会跑到一行的开头（括号也不会留在行尾）。",
         .at = {50, 520},
         .align = tumble::Align::left,
         .wrap = 650});

    auto count =
        scene.label({.at = {700, 340}, .font = "digits.fnt", .align = tumble::Align::right});
    scene.on_tick([count, ticks = 0]() mutable { count.set_text(std::to_string(++ticks)); });

    scene.label({.text = "Sharp", .at = {375, 160}, .font_size = 20})
        .run(act::repeat(act::sequence({act::scale_to(11, 2), act::scale_to(1, 2)})));
  });
  return game.run(argc, argv);
}
