#include <tumble/core/format.hpp>

#include "kit/editor/editor_canvas.hpp"
#include "kit/editor/panels.hpp"
#include "kit/editor/prover.hpp"

namespace tumble::kit {
namespace {

constexpr float bar_height = 96;
constexpr float status_height = 96;
/// On a screen at least this large, the tools and the list of keys stand beside the level.
constexpr Vec2 wide_screen{1600, 1100};
constexpr float status_width = 420;
/// The room that is left in the link is shown only when it is fewer characters than this.
constexpr int little_room = 600;
constexpr float notice_height = 330;

constexpr std::array<ThemedUi::KeyRow, 12> key_rows{{{"Play", "P"},
                                                     {"Undo", "Ctrl+Z"},
                                                     {"Redo", "Ctrl+Y"},
                                                     {"Move, erase", "V, E"},
                                                     {"Pieces", "1 to 0"},
                                                     {"Turn, flip", "R, F"},
                                                     {"Nudge", "arrows"},
                                                     {"Resize", "Shift+arrows"},
                                                     {"Set", "[ and ]"},
                                                     {"Remove", "Del"},
                                                     {"Solve", "S"},
                                                     {"Title, link", "T, L"}}};

std::optional<Cell> way_of(Key key) {
  if (key == Key::left || key == Key::right) return Cell{key == Key::left ? -1 : 1, 0};
  if (key == Key::down || key == Key::up) return Cell{0, key == Key::down ? -1 : 1};
  return std::nullopt;
}

class EditorScreen {
 public:
  EditorScreen(Workshop::State& workshop, Scene& scene)
      : kept_(scene.arguments<std::shared_ptr<EditorState>>()),
        editor_(*kept_),
        ui_(workshop.ui(scene)) {
    lay_out();
    scene.set_pauses_on_turn(false);
    scene.on_resize([this] { lay_out(); });
    scene.on_tick([this] { tick(); });
    scene.on_enter([this] { show(); });
    scene.on_pointer([this](const Pointer& pointer) {
      gestures_.point(pointer, 1 / ui_.scene.camera().zoom());
    });
    scene.on_key([this](Key key, bool down) {
      if (down) press(key);
    });
    workshop.report_requests(scene, notice_height);
  }

 private:
  void lay_out() {
    page_.remove();
    page_ = ui_.scene.group({.parent = ui_.scene.hud()});
    const Vec2 half = ui_.fit_page(page_);
    const bool is_wide = 2 * half.x >= wide_screen.x && 2 * half.y >= wide_screen.y;
    // On a phone that is held sideways, all the controls stand to the right of the level.
    const bool is_beside = !is_wide && is_sideways(half);
    const Rect left_part{page_.to_world(Vec2{12, 12} - half),
                         page_.to_world({half.x - page_width - 12, half.y - 12})};
    if (is_beside) page_.teleport(page_.to_world({half.x - page_width / 2, 0}));
    add_bar(half.y - bar_height / 2 - 2);
    add_status(half.y - bar_height - status_height / 2);
    const float top = half.y - bar_height - status_height - 8;
    float bottom = 4 - half.y;
    if (is_wide) {
      const float side = page_width / 2 + 230;
      add_palette(ui_, editor_, gestures_, page_,
                  {{-side - 1.6F * tool_size.x, bottom}, {-side + 1.6F * tool_size.x, top}});
      ui_.key_card(page_, {side, top}, key_rows);
    } else {
      const float width = is_beside ? page_width / 2 : std::min(half.x, 7.2F * tool_size.x);
      const float needed =
          std::ceil(static_cast<float>(editor_.brushes.size() + 2) /
                    std::floor(2 * width / (is_beside ? tool_size.x : narrowest_tool)));
      const float height =
          std::min(needed, is_beside || half.y > 650 ? 3.0F : 2.0F) * tool_size.y + 1;
      add_palette(ui_, editor_, gestures_, page_, {{-width, bottom}, {width, bottom + height}});
      bottom += height;
    }
    add_inspector(ui_, editor_, page_, {0, bottom + inspector_height / 2 + 2});
    bottom += inspector_height + 6;
    const float reach = std::min(half.x, page_width / 2) - 18;
    room_ = is_beside ? left_part
                      : Rect{page_.to_world({-reach, bottom}),
                             page_.to_world({reach, std::max(top, bottom + 1)})};
    show();
  }

  void add_bar(float y) {
    Workshop::State& workshop = editor_.workshop;
    ui_.button(Icon::back, {.at = {-324, y},
                            .keys = {Key::escape, Key::pad_b},
                            .on_tap =
                                [this, &workshop] {
                                  prover_.leave();
                                  workshop.show_levels();
                                },
                            .tag = "leave",
                            .parent = page_});
    const Button about = ui_.button({.at = {-117, y},
                                     .size = Vec2{310, 84},
                                     .on_tap = [this] { show_settings(ui_, editor_); },
                                     .tag = "about",
                                     .parent = page_});
    ui_.icon(Icon::pencil, about.face(), {118, 0}).set_scale(0.75F);
    title_ = ui_.quote(about.face(), {-134, 0}, "", 34, 1, Align::left);
    share_ = ui_.button({.at = {132, y},
                         .size = Vec2{172, 84},
                         .on_tap = [this] { share(); },
                         .tag = "share",
                         .parent = page_});
    share_text_ = ui_.text(share_.face(), {}, "Share", 34, 140);
    lock_ = ui_.icon(Icon::lock, share_.face(), {-52, 0});
    lock_.set_scale(0.85F);
    ui_.button({.text = "Play",
                .at = {297, y},
                .size = Vec2{142, 84},
                .color = ui_.theme.onward,
                .keys = {Key::pad_start},
                .on_tap = [this] { play(); },
                .tag = "play",
                .parent = page_});
  }

  void add_status(float y) {
    const auto add = [&](Icon icon, float x, const char* tag, std::function<void()> action) {
      return ui_.button(icon, {.at = {x, y},
                               .size = Vec2{88, 84},
                               .on_tap = std::move(action),
                               .tag = tag,
                               .parent = page_});
    };
    undo_ = add(Icon::undo, -324, "undo", [this] { editor_.undo(); });
    redo_ = add(Icon::redo, -228, "redo", [this] { editor_.redo(); });
    solve_ = add(Icon::hint, 324, "solve", [this] { solve(); });
    solve_.set_visible(editor_.workshop_game.rules.propose != nullptr);
    status_ = ui_.text(page_, {48, y + 15}, "", 30, status_width);
    stars_ = ui_.scene.group({.at = {0, y + 15}, .parent = page_});
    gauge_ = ui_.text(page_, {48, y - 22}, "", 24, status_width);
    gauge_.set_opacity(0.75F);
    fault_ = ui_.scene.label({.at = {48, y},
                              .font_size = 27,
                              .wrap = status_width + 20,
                              .color = lerp(ui_.theme.warning, ui_.theme.ink, 0.2F),
                              .tag = "fault",
                              .parent = page_});
  }

  void tick() {
    prover_.tick();
    if (canvas_.show()) ui_.play(ui_.theme.tap_sound, 1.4F);
    if (!editor_.notice.empty()) ui_.toast(std::exchange(editor_.notice, {}), notice_height);
    const Seen now{editor_.draft.revision(), editor_.draft.stars(), prover_.is_checking(),
                   prover_.is_searching() ? prover_.tries() : -1};
    if (std::exchange(seen_, now) != now) show();
  }

  std::string status() const {
    if (prover_.is_searching()) return formatted("Finding a solution: try {}", prover_.tries() + 1);
    if (prover_.is_checking()) return "Checking the win…";
    if (editor_.draft.stars()) return "Can be won";
    return editor_.is_won_unproved() ? "Won; the solver must win it too"
                                     : "Win it to unlock sharing";
  }

  void show() {
    const Level& level = editor_.level();
    const Theme& theme = ui_.theme;
    const auto fault = editor_.fault();
    const int room = editor_.room();
    ui_.frame(field_of(editor_.workshop_game.rules.grid, level), room_);
    title_.set_text(title_of(ui_.game, level));
    fit_words(title_, 226);
    share_.face().set_color(editor_.can_share() ? theme.star : theme.paper);
    lock_.set_visible(!editor_.can_share());
    share_text_.teleport({editor_.can_share() ? 0 : 18, 0});
    undo_.set_enabled(editor_.draft.can_undo());
    redo_.set_enabled(editor_.draft.can_redo());
    solve_.face().set_color(prover_.is_searching() ? theme.onward : theme.paper);
    show_status(fault);
    gauge_.set_text(room < 0 ? formatted("{} characters too long for a link", -room)
                             : formatted("Room in the link: {} characters", room));
    gauge_.set_color(room < 0 ? theme.warning : theme.ink);
    gauge_.set_visible(!fault && room < little_room);
    fault_.set_text(fault ? shortened(ui_.game.translate(fault->reason), 64) : "");

    if (ui_.game.saved(editing_key).text() != editor_.key && !ui_.game.saved(editor_.key).is_null())
      ui_.game.save(editing_key, editor_.key);

    Value& probes = ui_.game.probes();
    probes["phase"] = "editing";
    probes["game"] = level.game;
    probes["title"] = level.title;
    probes["pieces"] = level.pieces.size();
    probes["verified"] = editor_.draft.stars().has_value();
    probes["searching"] = prover_.is_searching();
    probes["room"] = room;
  }

  void show_status(const std::optional<Refusal>& fault) {
    const auto stars = editor_.draft.stars();
    const bool has_stars = stars && !prover_.is_searching() && !prover_.is_checking();
    status_.set_text(fault ? "" : status());
    fit_width(status_, status_width);
    status_.teleport({has_stars ? -6 : 48, status_.position().y});
    for (const Node& row : stars_.children()) row.remove();
    if (has_stars) ui_.stars(stars_, {146, 0}, 16, *stars);
  }

  /// Returns whether the level can be played. If it cannot, the reason is shown as a notice.
  bool is_ready() {
    const auto fault = editor_.fault();
    if (fault) editor_.notice = fault->reason;
    return !fault;
  }

  void play() {
    if (!is_ready()) return;
    prover_.leave();
    Trial trial;
    trial.level = editor_.level();
    if (!editor_.draft.stars()) trial.level.proof.reset();
    trial.on_win = [editor = std::weak_ptr{kept_}](const std::optional<Moves>& moves) {
      const auto kept = editor.lock();
      if (kept && moves) kept->claim(*moves);
      if (kept && !moves) kept->won_unproved = kept->level();
      if (kept && !moves) kept->wants_search = !kept->draft.stars();
    };
    trial.on_leave = [&game = ui_.game, editor = kept_] {
      game.go(editor_scene, editor, onward_fade);
    };
    editor_.workshop_game.def.play(trial);
  }

  void solve() {
    if (prover_.is_searching()) return prover_.stop_search();
    editor_.wants_search = is_ready();
  }

  void share() {
    if (!is_ready()) return;
    if (editor_.can_share()) return editor_.workshop.share(editor_.workshop_game, editor_.level());
    const bool is_won = editor_.draft.stars().has_value();
    DialogDef def{.title = is_won ? "Too long for a link" : "Win it first",
                  .text = is_won ? "Use fewer pieces, or win with fewer moves. It can still be "
                                   "exported from My levels."
                                 : "A link carries the proof that its level can be won.",
                  .choices = {"Play it", "Not now"}};
    if (!is_won && editor_.is_won_unproved()) {
      def.title = "The link needs a proof";
      def.text =
          "You have won, but a link has no room for all your moves. The solver must win too.";
    }
    const bool can_solve = editor_.workshop_game.rules.propose != nullptr;
    if (can_solve) def.choices.insert(def.choices.begin() + 1, "Find a solution");
    def.on_choice = [this, can_solve](int choice) {
      if (choice == 0) play();
      if (choice == 1 && can_solve) editor_.wants_search = !prover_.is_searching();
    };
    ui_.dialog(def);
  }

  void press(Key key) {
    const Game& game = ui_.game;
    const bool shift = game.held(Key::shift);
    if (game.held(Key::control) || game.held(Key::command)) {
      if (key == Key::z && !shift) editor_.undo();
      if (key == Key::y || (key == Key::z && shift)) editor_.redo();
      return;
    }
    if (key >= Key::digit0 && key <= Key::digit9) {
      const int place = (static_cast<int>(key) - static_cast<int>(Key::digit0) + 9) % 10;
      return editor_.take_tool(place + (shift ? 10 : 0));
    }
    if (const auto way = way_of(key); way && editor_.selected) return nudge(*way, shift);
    switch (key) {
      case Key::v: return editor_.take_tool(EditorState::move_tool);
      case Key::e: return editor_.take_tool(EditorState::erase_tool);
      case Key::r: return editor_.turn();
      case Key::f: return editor_.flip();
      case Key::left_bracket: return editor_.step(shift ? 1 : 0, -1);
      case Key::right_bracket: return editor_.step(shift ? 1 : 0, 1);
      case Key::del:
      case Key::backspace: return editor_.remove_selected();
      case Key::p: return play();
      case Key::s: return solve();
      case Key::l: return share();
      case Key::t: return show_settings(ui_, editor_);
      default: return;
    }
  }

  void nudge(Cell way, bool resizes) {
    editor_.alter([way, resizes](const Edits& edits, Piece& piece) {
      const Cell size = piece.footprint();
      resizes ? edits.resize(piece, {size.x + way.x, size.y + way.y}) : edits.shift(piece, way);
    });
  }

  /// The values that the bars last showed, so that they are updated only after a change.
  using Seen = std::tuple<int, std::optional<int>, bool, std::int64_t>;

  /// The screen shares ownership of its state, as it may still be drawn after the workshop has gone
  /// on to another level.
  std::shared_ptr<EditorState> kept_;
  EditorState& editor_;
  ThemedUi ui_;
  EditGestures gestures_{editor_};
  EditorCanvas canvas_{ui_, editor_, gestures_};
  Prover prover_{ui_, editor_};
  Seen seen_;
  /// The area of the screen in which the level is shown.
  Rect room_;
  Node page_;
  Label title_;
  Button share_;
  Label share_text_;
  Node lock_;
  Button undo_;
  Button redo_;
  Button solve_;
  Label status_;
  Node stars_;
  Label gauge_;
  Label fault_;
};

}  // namespace

void show_editor(Workshop::State& workshop, Scene& scene) {
  scene.keep<EditorScreen>(workshop, scene);
}

}  // namespace tumble::kit
