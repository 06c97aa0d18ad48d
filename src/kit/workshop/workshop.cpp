#include <tumble/core/error.hpp>
#include <tumble/kit/commands.hpp>
#include <tumble/levels/level_file.hpp>
#include <tumble/levels/link.hpp>

#include "app/game_state.hpp"
#include "kit/editor/bench.hpp"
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

void show_problem(Workshop::State& shop, Scene& scene) {
  scene.set_background(transparent);
  const std::string problem = shortened(shop.game.translate(shop.problem), 300);
  shop.parts(scene).dialog(
      {.title = "That could not be opened",
       .text = spoken(problem.substr(0, 1)) + problem.substr(1) + shop.game.translate("."),
       .on_choice = [&shop](int /*ok*/) { shop.game.pop(); },
       .width = 660});
  shop.game.state()["problem"] = shop.problem;
}

}  // namespace

void Workshop::State::edit(const Kept& kept) {
  if (kept.craft->rules.pieces.empty())
    throw InputError("\"{}\" has no pieces, and so no editor", kept.craft->rules.name);
  bench = std::make_shared<Bench>(*this, kept);
  game.go(editor_scene, onward_fade);
}

void Workshop::State::remix(const Craft& craft, Level level) {
  level.proof.reset();
  level.author = shelf.author();
  const std::string ending = game.translate(" remix");
  if (!level.title.empty() && !level.title.ends_with(ending))
    level.title = with_ending(level.title, ending);
  edit({shelf.fresh_key(), &craft, std::move(level)});
}

Level Workshop::State::blank_of(const Craft& craft) const {
  const Level empty{.game = craft.rules.name, .rows = craft.rules.grid.rows};
  return read_draft(craft.def.blank.empty() ? write_level(empty, craft.rules) : craft.def.blank,
                    "blank", craft.rules);
}

void Workshop::State::show_received(const Kept& kept) {
  received = kept;
  game.go(received_scene, onward_fade);
}

void Workshop::State::share(const Craft& craft, const Level& level) {
  shared = {"", &craft, level};
  game.push(share_scene, onward_fade);
}

void Workshop::State::open_link(std::string_view text) {
  platform::forget_link();
  const Craft& craft = shelf.craft_named(game_of_link(text));
  show_received(shelf.keep_once({"", &craft, read_link(text, craft.rules), true}));
}

void Workshop::State::import_file(const std::string& text, const std::string& name) {
  const Craft& craft = shelf.craft_named(game_of_level(text, name));
  const bool has_editor = !craft.rules.pieces.empty();
  const Level level = (has_editor ? read_draft : read_level)(text, name, craft.rules);
  const Kept kept = shelf.keep_once({"", &craft, level, !has_editor});
  has_editor ? edit(kept) : show_received(kept);
}

void Workshop::State::take(const std::string& text, bool expected) {
  try {
    if (is_like_level_file(text)) return import_file(text, "the file");
    if (is_like_link(text)) return open_link(text);
    if (expected) throw InputError("it is not a level's link or file, or it is damaged");
  } catch (const InputError& error) {
    problem = error.what();
    if (GameState::of(game).director.top().name == problem_scene) game.pop();
    game.push(problem_scene);
  }
}

void Workshop::State::run(platform::Errand errand, std::string failure) {
  last_errand = errand.kind;
  errand_failure = std::move(failure);
  expects_level =
      errand.kind == platform::Errand::paste || errand.kind == platform::Errand::pick_file;
  GameState::of(game).errands.push_back(std::move(errand));
}

void Workshop::State::hear_errands(Scene& scene, float toast_height) {
  scene.root().own(game.on_shared([this, &scene, toast_height](Shared result) {
    if (&GameState::of(game).director.top().scene != &scene) return;
    expects_level = false;
    const bool is_saved = result == Shared::sent && last_errand == platform::Errand::download;
    const std::string words = result == Shared::failed   ? errand_failure
                              : result == Shared::copied ? "The link is copied"
                              : is_saved                 ? "Saved in your downloads"
                                                         : "";
    if (!words.empty()) parts(scene).toast(words, toast_height);
  }));
}

Workshop::Workshop(Game& game, const WorkshopDef& def, const Theme& theme) {
  if (def.address.size() > longest_address ||
      def.address.find_first_of("# ") != std::string::npos) {
    throw Error("a workshop's `address` has no space or '#', and at most {} characters",
                longest_address);
  }
  const auto shop = std::make_shared<State>(game, def, theme);
  state_ = shop.get();
  for (const auto& [name, show] : {std::pair{levels_scene, &kit::show_levels},
                                   {starts_scene, show_starts},
                                   {editor_scene, show_editor},
                                   {received_scene, kit::show_received},
                                   {share_scene, show_share},
                                   {problem_scene, show_problem}}) {
    game.scene(name, [shop, show = show](Scene& scene) { show(*shop, scene); });
  }
  game.on_start([shop] {
    const auto& identity = GameState::of(shop->game).identity;
    shop->address = shop->def.address;
    if (shop->address.empty()) shop->address = address_of_page(shop->game.link());
    if (shop->address.empty() && identity) shop->address = address_of_page(identity->address);
  });
  game.on_link([shop](const std::string& text) {
    shop->autoplay = false;
    shop->take(text, std::exchange(shop->expects_level, false));
  });
}

void Workshop::add(const Rules& rules, const CraftDef& def) const {
  if (!def.draw || !def.play || !rules.start)
    throw Error("a workshop's game needs `draw` and `play`, and rules that `start`");
  check_declaration(rules);
  state_->crafts.emplace_back().rules = rules;
  state_->crafts.back().def = def;
}

void Workshop::show_levels() const { state_->show_levels(); }

void Workshop::edit(const std::string& game_or_file) const {
  if (game_or_file.empty()) {
    const auto has_pieces = [](const Craft& craft) { return !craft.rules.pieces.empty(); };
    if (std::none_of(state_->crafts.begin(), state_->crafts.end(), has_pieces))
      throw Error("none of this workshop's games has pieces, so it has no editor");
    return state_->game.go(starts_scene, onward_fade);
  }
  for (const Craft& craft : state_->crafts) {
    if (craft.rules.name == game_or_file) return state_->remix(craft, state_->blank_of(craft));
  }
  state_->import_file(state_->game.read_text(game_or_file), game_or_file);
}

void Workshop::open(std::string_view link, bool autoplay) const {
  state_->autoplay = autoplay;
  state_->open_link(link);
}

bool Workshop::open_launch_link() const {
  const std::string link = state_->game.link();
  if (!is_like_link(link)) return false;
  try {
    open(link);
  } catch (const InputError& error) {
    state_->problem = error.what();
    state_->game.go(levels_scene);
    state_->game.push(problem_scene);
  }
  return true;
}

void Workshop::share(const Level& level) const {
  state_->share(state_->shelf.craft_named(level.game), level);
}

bool Workshop::fits_in_link(const Level& level) const {
  return room_in_link(level, state_->shelf.craft_named(level.game).rules, state_->address) >= 0;
}

}  // namespace tumble::kit
