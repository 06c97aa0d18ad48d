#include "lua/scripted_rules.hpp"

#include <mutex>

#include "core/spelling.hpp"
#include "levels/level_format.hpp"
#include "lua/bind/bind.hpp"
#include "lua/script_object.hpp"

namespace tumble::lua::detail {
namespace {

Value fields_of(const FieldValues& values, const std::vector<FieldType>& types) {
  Value table = Value::Object{};
  for (const FieldType& field : types) {
    const double value = value_of(values, field.name, initial_value(field));
    table[field.name] =
        field.choices.empty() ? Value{value} : field.choices.at(static_cast<std::size_t>(value));
  }
  return table;
}

/// A rules module, loaded into a Lua state of its own.
struct Loaded {
  Loaded(const Project& project, const std::string& file) : vm(Vm::open(project)) {
    vm->is_for_rules = true;
    vm->run(file, [&](Slot table) {
      table.name = "def";
      try {
        read_into(table, declared);
        for (auto [key, function] :
             {std::pair{"start", &start}, {"propose", &propose}, {"check", &check}})
          table.with(key, [to = function](const Slot& slot) {
            *to = Convert<std::optional<Function>>::get(slot);
          });
        if (!start) throw Error("rules need a function `start`");
        check_declaration(declared);
      } catch (const Error& error) {
        throw ScriptError("{}: {}", file, error.what());
      }
    });
  }

  Vm::Unique vm;
  Rules declared;
  std::optional<Function> start;
  std::optional<Function> propose;
  std::optional<Function> check;
};

/// A thread-safe pool of Lua states that have each loaded the same rules module.
class States : public std::enable_shared_from_this<States> {
 public:
  States(Project project, std::string file)
      : project_(std::move(project)), file_(std::move(file)) {}

  /// Returns a state that nothing else is using. It goes back to the pool when the pointer is
  /// released.
  std::shared_ptr<Loaded> lease(const Random& random) {
    std::unique_ptr<Loaded> state = take_idle();
    if (!state) state = std::make_unique<Loaded>(project_, file_);
    state->vm->own_random = random;
    state->vm->worlds.emplace();
    return {state.release(), [self = shared_from_this()](Loaded* used) {
              self->give_back(std::unique_ptr<Loaded>{used});
            }};
  }

 private:
  std::unique_ptr<Loaded> take_idle() {
    const std::scoped_lock lock{mutex_};
    if (idle_.empty()) return nullptr;
    std::unique_ptr<Loaded> state = std::move(idle_.back());
    idle_.pop_back();
    return state;
  }

  void give_back(std::unique_ptr<Loaded> state) {
    for (const auto& world :
         std::exchange(state->vm->worlds, std::nullopt).value_or(Vm::Worlds{})) {
      if (const auto alive = world.lock()) alive->reset();
    }
    const std::scoped_lock lock{mutex_};
    idle_.push_back(std::move(state));
  }

  Project project_;
  std::string file_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Loaded>> idle_;
};

class ScriptedAttempt : public Attempt {
 public:
  ScriptedAttempt(std::shared_ptr<Loaded> state, const Level& level)
      : state_(std::move(state)), object_(begin(*state_, level)) {
    judge();
  }

  std::optional<Refusal> apply(const Move& move) override {
    if (auto refusal = check_move(state_->declared, move)) return refusal;
    const auto reason =
        object_.ask<std::optional<std::string>>("apply", table_of(move, state_->declared));
    judge();
    return reason ? std::optional{Refusal{*reason}} : std::nullopt;
  }

  void tick() override {
    events_ = object_.ask<std::vector<Event>>("tick");
    judge();
  }

  std::span<const Event> events() const override { return events_; }
  Outcome outcome() const override { return outcome_; }
  bool is_waiting() const override { return object_.ask<bool>("is_waiting"); }
  void pose(std::vector<PiecePose>& poses) const override {
    poses = object_.ask<std::vector<PiecePose>>("poses");
  }
  float promise() const override {
    const float given = object_.ask<std::optional<float>>("promise").value_or(Attempt::promise());
    return given >= 0 ? std::min(given, 1.0F) : 0;
  }

 private:
  static ScriptObject begin(const Loaded& state, const Level& level) {
    std::optional<ScriptObject> made;
    const LevelTable table = table_of(level, state.declared);
    // NOLINTBEGIN(bugprone-unchecked-optional-access)
    state.start->call(pusher_of(table), [&made](Slot slot) {
      slot.name = "what start returns";
      made.emplace(slot);
    });
    return *made;
    // NOLINTEND(bugprone-unchecked-optional-access)
  }

  void judge() {
    if (outcome_.status != Outcome::playing) return;
    object_.call("outcome", pusher_of(), [this](Slot slot) {
      slot.name = "what outcome returns";
      outcome_.status =
          Convert<std::optional<Outcome::Status>>::get(slot).value_or(Outcome::playing);
      ++slot.index;
      outcome_.stars = slot.kind() == Slot::Kind::nil ? 0 : static_cast<int>(slot.integer(0, 3));
    });
  }

  std::shared_ptr<Loaded> state_;
  ScriptObject object_;
  std::vector<Event> events_;
  Outcome outcome_;
};

Moves propose(const Loaded& state, const Level& level, const Moves& best) {
  std::vector<MoveTable> tables;
  for (const Move& move : best) tables.push_back(table_of(move, state.declared));
  Moves moves;
  if (!state.propose) return moves;
  for (const MoveTable& move :
       call<std::vector<MoveTable>>(*state.propose, table_of(level, state.declared), tables))
    moves.push_back(move_of(move, state.declared));
  return moves;
}

}  // namespace

PieceTable table_of(const Piece& piece, const Rules& rules) {
  const Rect area = rules.grid.area_of(piece);
  const Value fields = fields_of(
      piece.fields, rules.pieces[static_cast<std::size_t>(rules.piece_index(piece.type))].fields);
  return {piece.type, piece.at,     piece.size, piece.turn,   piece.flip,
          fields,     piece.points, area,       area.center()};
}

LevelTable table_of(const Level& level, const Rules& rules) {
  LevelTable table{level.title,
                   level.author,
                   level.rows,
                   level.seed,
                   {{}, Vec2{rules.grid.columns, level.rows} * rules.grid.cell}};
  table.fields = fields_of(level.fields, rules.fields);
  for (const Piece& piece : level.pieces) table.pieces.push_back(table_of(piece, rules));
  return table;
}

MoveTable table_of(const Move& move, const Rules& rules) {
  return {move.tick, rules.moves.at(static_cast<std::size_t>(move.type)).name, move.values};
}

Move move_of(const MoveTable& move, const Rules& rules) {
  if (const MoveType* type = find_named(rules.moves, move.type))
    return {std::max(0, move.tick), static_cast<int>(type - rules.moves.data()), move.values};
  std::vector<std::string> names;
  names.reserve(rules.moves.size());
  for (const MoveType& type : rules.moves) names.push_back(type.name);
  throw Error("the rules have no move \"{:.60}\"{}", move.type, suggestion(move.type, names));
}

Rules load_rules(const Project& project, const std::string& module) {
  std::string file = module.ends_with(".lua") ? module.substr(0, module.size() - 4) : module;
  std::replace(file.begin(), file.end(), '.', '/');
  const auto states = std::make_shared<States>(project, file + ".lua");
  const std::shared_ptr<Loaded> first = states->lease(Random{});
  // A second state is loaded now, as a level starts before the last one ends.
  states->lease(Random{});
  Rules rules = first->declared;
  rules.start = [states](const Level& level) {
    return std::make_unique<ScriptedAttempt>(
        states->lease(Random{static_cast<std::uint64_t>(level.seed)}), level);
  };
  if (first->propose) {
    rules.propose = [states](const Level& level, const Moves& best, Random& random) {
      return propose(*states->lease(random), level, best);
    };
  }
  rules.check = [states](const Level& level) -> std::optional<Refusal> {
    const std::shared_ptr<Loaded> state = states->lease(Random{});
    if (!state->check) return std::nullopt;
    const auto reason =
        call<std::optional<std::string>>(*state->check, table_of(level, state->declared));
    return reason ? std::optional{Refusal{*reason}} : std::nullopt;
  };
  return rules;
}

}  // namespace tumble::lua::detail
