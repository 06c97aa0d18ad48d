#include "kit/editor/editor_state.hpp"

#include <tumble/core/format.hpp>
#include <tumble/levels/link.hpp>

#include "levels/level_format.hpp"

namespace tumble::kit {

double next_value(const FieldType& field, double value, int steps) {
  const double next = stepped(field, value, steps);
  if (next >= lowest_value(field) && next <= highest_value(field)) return next;
  if (field.choices.empty()) return value;
  return steps > 0 ? 0 : highest_value(field);
}

EditorState::EditorState(Workshop::State& owner, const SavedLevel& kept)
    : workshop(owner), workshop_game(*kept.workshop_game), key(kept.key), draft(kept.level) {
  for (const PieceType& type : workshop_game.rules.pieces) brushes.push_back(usual_piece(type));
  if (kept.level.proof) claims.push_back(*kept.level.proof);
}

std::optional<Refusal> EditorState::fault() const {
  Level copy = level();
  return edits(copy).fault();
}

const Piece* EditorState::brush() const {
  return tool < 0 ? nullptr : &brushes[static_cast<std::size_t>(tool)];
}

bool EditorState::paints(const Piece& piece) const {
  return workshop_game.def.is_painted && workshop_game.def.is_painted(piece);
}

const Piece* EditorState::subject() const {
  return selected ? &level().pieces[*selected] : brush();
}

int EditorState::room() const {
  return room_in_link(level(), workshop_game.rules, workshop.address);
}

void EditorState::take_tool(int which) {
  if (which >= std::ssize(brushes)) return;
  tool = which;
  selected.reset();
}

bool EditorState::change(Level changed, std::string_view run) {
  for (const PieceType& type : workshop_game.rules.pieces) {
    if (std::count_if(changed.pieces.begin(), changed.pieces.end(),
                      [&](const Piece& piece) { return piece.type == type.name; }) <= type.most)
      continue;
    notice = formatted("{}: a level can have at most {}", spoken(type.name), type.most);
    return false;
  }
  if (changed.pieces.size() != level().pieces.size()) selected.reset();
  if (draft.change(std::move(changed), run)) save();
  return true;
}

void EditorState::alter(const std::function<void(const Edits&, Piece&)>& how,
                        std::string_view run) {
  if (!subject()) return;
  Level changed = level();
  Piece& brush =
      brushes[static_cast<std::size_t>(workshop_game.rules.piece_index(subject()->type))];
  if (!selected) return how(edits(changed), brush);
  Piece& piece = changed.pieces[*selected];
  how(edits(changed), piece);
  if (piece.points.empty()) brush = piece;
  // A value that suits only this piece's place is not passed on to the next.
  for (const FieldType& field : edits(changed).type_of(piece).fields) {
    if (least_value(field)) brush.fields[field.name] = initial_value(field);
  }
  change(std::move(changed), run.empty() ? "" : formatted("{} of {}", run, *selected));
}

void EditorState::turn() {
  alter([](const Edits& edits, Piece& piece) {
    if (edits.type_of(piece).turns) edits.turn(piece);
  });
}

void EditorState::flip() {
  alter([](const Edits& edits, Piece& piece) { piece.flip ^= edits.type_of(piece).flips; });
}

std::optional<double> EditorState::least_value(const FieldType& field) const {
  const auto& least = workshop_game.def.least_value;
  const auto value = least && subject() ? least(level(), *subject(), field.name) : std::nullopt;
  if (!value) return value;
  // It is rounded down to one of the field's own values.
  const double steps = std::floor((*value - lowest_value(field)) / step_of(field));
  return std::min(stepped(field, lowest_value(field), std::llround(steps)), highest_value(field));
}

double EditorState::shown_value(const FieldType& field) const {
  const double value = subject() ? value_of(subject()->fields, field.name) : 0;
  return std::max(value, least_value(field).value_or(value));
}

void EditorState::step(std::size_t field, int steps) {
  alter(
      [this, field, steps](const Edits& edits, Piece& piece) {
        const std::vector<FieldType>& fields = edits.type_of(piece).fields;
        if (field >= fields.size()) return;
        const FieldType& type = fields[field];
        const double next = next_value(type, shown_value(type), steps);
        const std::optional<double> least = least_value(type);
        piece.fields[type.name] = least && next <= *least ? lowest_value(type) : next;
      },
      formatted("field {}", field));
}

void EditorState::remove_selected() {
  if (!selected) return;
  Level changed = level();
  changed.pieces.erase(changed.pieces.begin() + static_cast<std::ptrdiff_t>(*selected));
  change(std::move(changed));
}

void EditorState::undo() {
  if (!draft.can_undo()) return;
  draft.undo();
  selected.reset();
  save();
}

void EditorState::redo() {
  if (!draft.can_redo()) return;
  draft.redo();
  selected.reset();
  save();
}

void EditorState::claim(const Moves& moves) {
  claims.push_back({workshop_game.rules.version, moves});
  if (draft.stars()) return;
  draft.prove(claims.back(), std::nullopt);
  save();
}

void EditorState::offer(const Proof& proof, int stars) {
  Level proven = level();
  proven.proof = proof;
  const bool fits = room_in_link(proven, workshop_game.rules, workshop.address) >= 0;
  if (const auto now = draft.stars(); now && std::pair{fits, stars} < std::pair{room() >= 0, *now})
    return;
  draft.prove(proof, stars);
  save();
}

void EditorState::save() const {
  workshop.store.keep({key, &workshop_game, level(), false, draft.stars()});
}

}  // namespace tumble::kit
