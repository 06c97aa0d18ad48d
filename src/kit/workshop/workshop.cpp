#include <tumble/core/error.hpp>
#include <tumble/kit/commands.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>

#include "kit/editor/editor_state.hpp"
#include "levels/level_format.hpp"
#include "platform/system.hpp"

namespace tumble::kit {
namespace {

constexpr std::size_t longest_address = 200;

std::string address_of_page(const std::string& link) {
  const std::string page = link.substr(0, link.find_first_of("?#"));
  return page.starts_with("http") && page.size() <= longest_address ? page : "";
}

bool is_like_level_file(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n");
  const std::string_view start = text.substr(std::min(first, text.size()), 2);
  return start.starts_with('{') || start == "//" || start == "/*";
}

bool passes_on(const Workshop::State& workshop, const std::string& game, const std::string& text) {
  const auto is_it = [&game](const WorkshopGame& each) { return each.rules.name == game; };
  return workshop.def.on_other_game &&
         std::none_of(workshop.games.begin(), workshop.games.end(), is_it) &&
         workshop.def.on_other_game(game, text);
}

void show_problem(Workshop::State& workshop, Scene& scene) {
  scene.set_background(transparent);
  const auto& message = scene.arguments<std::string>();
  const std::string problem = shortened(workshop.game.translate(message), 300);
  workshop.ui(scene).dialog(
      {.title = "That could not be opened",
       .text = spoken(problem.substr(0, 1)) + problem.substr(1) + workshop.game.translate("."),
       .on_choice = [&workshop](int /*ok*/) { workshop.game.pop(); },
       .width = 660});
  workshop.game.probes()["problem"] = message;
}

}  // namespace

void Workshop::State::edit(const SavedLevel& kept) {
  if (kept.workshop_game->rules.pieces.empty())
    throw InputError("\"{}\" has no pieces, and so no editor", kept.workshop_game->rules.name);
  game.go(editor_scene, std::make_shared<EditorState>(*this, kept), onward_fade);
}

void Workshop::State::remix(const WorkshopGame& workshop_game, Level level) {
  level.proof.reset();
  level.author = store.author();
  const std::string ending = game.translate(" remix");
  if (!level.title.empty() && !level.title.ends_with(ending))
    level.title = with_ending(level.title, ending);
  edit({store.fresh_key(), &workshop_game, std::move(level)});
}

Level Workshop::State::blank_of(const WorkshopGame& workshop_game) const {
  const Level empty{.game = workshop_game.rules.name, .rows = workshop_game.rules.grid.rows};
  return read_draft(workshop_game.def.blank.empty() ? write_level(empty, workshop_game.rules)
                                                    : workshop_game.def.blank,
                    "blank", workshop_game.rules);
}

void Workshop::State::show_received(const SavedLevel& kept, bool autoplay) const {
  game.go(received_scene, ReceivedArguments{kept, autoplay}, onward_fade);
}

void Workshop::State::share(const WorkshopGame& workshop_game, const Level& level) {
  game.push(share_scene, SavedLevel{"", &workshop_game, level}, onward_fade);
}

void Workshop::State::open_link(std::string_view text, bool autoplay) {
  platform::forget_link();
  if (passes_on(*this, game_of_link(text), std::string{text})) return;
  const WorkshopGame& workshop_game = store.game_named(game_of_link(text));
  show_received(store.keep_once({"", &workshop_game, read_link(text, workshop_game.rules), true}),
                autoplay);
}

void Workshop::State::import_file(const std::string& text, const std::string& name) {
  if (passes_on(*this, game_of_level(text, name), text)) return;
  const WorkshopGame& workshop_game = store.game_named(game_of_level(text, name));
  const bool has_editor = !workshop_game.rules.pieces.empty();
  const Level level = (has_editor ? read_draft : read_level)(text, name, workshop_game.rules);
  const SavedLevel kept = store.keep_once({"", &workshop_game, level, !has_editor});
  has_editor ? edit(kept) : show_received(kept);
}

void Workshop::State::take(const std::string& text, bool expected) {
  if (!expected && is_exported_saves(text)) return;
  try {
    if (is_like_level_file(text)) return import_file(text, "the file");
    if (is_like_link(text)) return open_link(text);
    if (expected) throw InputError("it is not a level's link or file, or it is damaged");
  } catch (const InputError& error) {
    if (game.top_scene()->name() == problem_scene) game.pop();
    game.push(problem_scene, std::string{error.what()});
  }
}

void Workshop::State::await(Request request, std::string failure) {
  last_request = request;
  request_failure = std::move(failure);
  expects_level = request == Request::fetch_level;
}

void Workshop::State::report_requests(Scene& scene, float toast_height) {
  scene.root().own(game.on_shared([this, &scene, toast_height](Shared result) {
    if (game.top_scene() != &scene) return;
    expects_level = false;
    const bool is_saved = result == Shared::sent && last_request == Request::download;
    const std::string words = result == Shared::failed   ? request_failure
                              : result == Shared::copied ? "The link is copied"
                              : is_saved                 ? "Saved in your downloads"
                                                         : "";
    if (!words.empty()) ui(scene).toast(words, toast_height);
  }));
}

Workshop::Workshop(Game& game, const WorkshopDef& def, const Theme& theme) {
  if (def.address.size() > longest_address ||
      def.address.find_first_of("# ") != std::string::npos) {
    throw Error("a workshop's `address` has no space or '#', and at most {} characters",
                longest_address);
  }
  const auto workshop = std::make_shared<State>(game, def, theme);
  state_ = workshop.get();
  for (const auto& [name, show] : {std::pair{levels_scene, &kit::show_levels},
                                   {starts_scene, show_starts},
                                   {editor_scene, show_editor},
                                   {received_scene, kit::show_received},
                                   {share_scene, show_share},
                                   {problem_scene, show_problem}}) {
    game.scene(name, [workshop, show = show](Scene& scene) { show(*workshop, scene); });
  }
  game.on_start([workshop] {
    const auto& project = workshop->game.project();
    workshop->address = workshop->def.address;
    if (workshop->address.empty()) workshop->address = address_of_page(workshop->game.link());
    if (workshop->address.empty() && project) workshop->address = address_of_page(project->address);
  });
  game.on_link([workshop](const std::string& text) {
    workshop->take(text, std::exchange(workshop->expects_level, false));
  });
}

void Workshop::add(const Rules& rules, const WorkshopGameDef& def) const {
  if (!def.draw || !def.play || !rules.start)
    throw Error("a workshop's game needs `draw` and `play`, and rules that `start`");
  check_declaration(rules);
  state_->games.emplace_back().rules = rules;
  state_->games.back().def = def;
}

void Workshop::show_levels() const { state_->show_levels(); }

void Workshop::edit(const std::string& game_or_file) const {
  if (game_or_file.empty()) {
    const auto has_pieces = [](const WorkshopGame& workshop_game) {
      return !workshop_game.rules.pieces.empty();
    };
    if (std::none_of(state_->games.begin(), state_->games.end(), has_pieces))
      throw Error("none of this workshop's games has pieces, so it has no editor");
    return state_->game.go(starts_scene, onward_fade);
  }
  for (const WorkshopGame& workshop_game : state_->games) {
    if (workshop_game.rules.name == game_or_file)
      return state_->remix(workshop_game, state_->blank_of(workshop_game));
  }
  state_->import_file(state_->game.read_text(game_or_file), game_or_file);
}

void Workshop::open(std::string_view link, bool autoplay) const {
  state_->open_link(link, autoplay);
}

bool Workshop::open_launch_link() const {
  const std::string link = state_->game.link();
  if (!is_like_link(link)) return false;
  try {
    open(link);
  } catch (const InputError& error) {
    state_->game.go(levels_scene);
    state_->game.push(problem_scene, std::string{error.what()});
  }
  return true;
}

bool Workshop::resume_editing() const {
  const std::string key = state_->game.saved(editing_key).text();
  if (key.empty() || !LevelStore::is_key(key) || state_->game.saved(key).is_null()) return false;
  try {
    state_->edit(state_->store.load(key));
    return true;
  } catch (const InputError&) {
    return false;  // My levels says what is wrong with it.
  }
}

void Workshop::share(const Level& level) const {
  state_->share(state_->store.game_named(level.game), level);
}

bool Workshop::fits_in_link(const Level& level) const {
  return room_in_link(level, state_->store.game_named(level.game).rules, state_->address) >= 0;
}

}  // namespace tumble::kit
