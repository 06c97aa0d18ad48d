#include "app/stage.hpp"

#include "core/hasher.hpp"
#include "physics/watching.hpp"

namespace tumble {

Stage::Stage(std::string scene_name, const GameDef& def, AssetCache& assets,
             const std::int64_t& clock)
    : name(std::move(scene_name)),
      background(def.background),
      pixels_per_metre(def.pixels_per_metre),
      world({.gravity = def.gravity, .pixels_per_metre = def.pixels_per_metre}),
      tree(assets, def.size, clock) {}

// Nodes' data may use what the scene keeps, later objects may use earlier ones, and any may use the
// scene as it goes.
Stage::~Stage() {
  tree.let_go();
  timers = {};
  jobs = {};
  while (!kept.empty()) {
    const std::shared_ptr<void> last = std::move(kept.back());
    kept.pop_back();
  }
  physics::abandon(world);
}

void Stage::drop_ended() {
  tree.drop_removed();
  timers.drop_cancelled();
  jobs.drop_cancelled();
}

void Stage::begin_tick(bool running) {
  drop_ended();
  controls.begin_tick();
  scale_now_ = running && !paused ? time_scale : 0;
  carried_ += scale_now_;
  steps_due_ = static_cast<int>(carried_);
  carried_ -= static_cast<float>(steps_due_);
  if (steps_due_ == 0 && scale_now_ > 0) return;  // In slow motion, frames are still on their way.
  tree.remember_poses();
  steps_spanned_ = steps_due_;
}

void Stage::advance() {
  for (; steps_due_ > 0 && !paused; --steps_due_) step();
  controls.tick();
  presses.cancel_hidden();
}

void Stage::arrange(const InputState& input) {
  if (std::exchange(controls.newly_covered, false)) end_presses();
  tree.visible = input.visible;
  tree.safe = input.safe;
  tree.docks.apply();
  controls.show_focus(input.by_keys);
}

void Stage::hear_key(Key key, bool down) {
  const auto number = static_cast<std::size_t>(key);
  if (controls.hear_key(key, down) || keys_down_[number] == down) return;
  keys_down_[number] = down;
  keyed.emit(key, down);
}

void Stage::end_presses() {
  presses.cancel_all();
  controls.release_keys();
  for (int key = 0; key < platform::key_count; ++key) hear_key(static_cast<Key>(key), false);
}

void Stage::step() {
  ++steps;
  timers.tick();
  tree.actions.tick();
  tree.ticked.emit();
  tree.apply_rates();
  stepping.emit();
  attachments.carry_children();
  world.step();
  tree.settled.emit();
}

float Stage::between(float game_between) const {
  if (steps_spanned_ == 0) return 1;
  // Frames run behind the latest step by a game tick's worth of steps, or by one if that is more.
  const float behind = std::max(1.0F, scale_now_) - carried_ - game_between * scale_now_;
  return 1 - behind / static_cast<float>(steps_spanned_);
}

std::uint64_t Stage::hash() const {
  Hasher hasher;
  hasher.text(name);
  hasher.word(static_cast<std::uint64_t>(steps));
  hasher.word(tree.hash());
  hasher.word(world.hash());
  return hasher.result();
}

}  // namespace tumble
