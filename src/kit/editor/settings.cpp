#include "kit/editor/panels.hpp"
#include "kit/editor/stepper.hpp"
#include "levels/level_format.hpp"

namespace tumble::kit {

void show_settings(const ThemedUi& ui, EditorState& editor) {
  constexpr float row = 104;
  const Rules& rules = editor.workshop_game.rules;
  const std::size_t stepper_rows = (rules.fields.size() + 2) / 2;
  const float height = row * static_cast<float>(2 + stepper_rows);
  const Node content = ui.dialog({.title = "About this level",
                                  .choices = {"Done"},
                                  .on_choice = [&editor](int /*done*/) { editor.draft.end_run(); },
                                  .width = 680,
                                  .content_height = height,
                                  .tag = "settings dialog"})
                           .content();
  const float top = (height - row) / 2;
  const auto add_text = [&](std::string Level::*member, const std::string& name, float y) {
    const auto change = [&editor, member, name](const std::string& text) {
      Level changed = editor.level();
      changed.*member = text;
      editor.change(std::move(changed), name);
      if (member == &Level::author) editor.workshop.store.set_author(text);
    };
    ui.scene.text_field({.text = editor.level().*member,
                         .placeholder = name,
                         .max_length = longest_title,
                         .at = {0, y},
                         .width = 590,
                         .color = ui.theme.star,
                         .ink = ui.theme.ink,
                         .on_change = change,
                         .tag = name,
                         .parent = content});
  };
  add_text(&Level::title, "Title", top);
  add_text(&Level::author, "Your name", top - row);

  const auto place = [&](std::size_t index) {
    const std::size_t line = 2 + index / 2;
    const bool is_alone = index == rules.fields.size() && index % 2 == 0;
    return Vec2{is_alone ? 0 : index % 2 == 0 ? -160 : 160, top - row * static_cast<float>(line)};
  };
  add_stepper(
      ui, content, place(0), {.name = "rows"}, [&editor] { return editor.level().rows; },
      [&editor](int steps) {
        Level changed = editor.level();
        changed.rows = std::clamp(changed.rows + steps, editor.edits(changed).least_rows(),
                                  editor.workshop_game.rules.grid.most_rows);
        editor.change(std::move(changed), "rows");
      });
  for (std::size_t i = 0; i < rules.fields.size(); ++i) {
    const FieldType& field = rules.fields[i];
    add_stepper(
        ui, content, place(i + 1), field,
        [&editor, &field] { return value_of(editor.level().fields, field.name); },
        [&editor, &field](int steps) {
          Level changed = editor.level();
          changed.fields[field.name] = next_value(field, changed.fields[field.name], steps);
          editor.change(std::move(changed), field.name);
        });
  }
}

}  // namespace tumble::kit
