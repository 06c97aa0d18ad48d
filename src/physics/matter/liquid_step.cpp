// This file has the liquid's part of a world's step. The liquid goes first, with its own model of
// the bodies. Its force on them goes to the rigid step, and it then makes way for what they really
// did.

#include "physics/dynamics/editing.hpp"
#include "physics/matter/liquid_walls.hpp"
#include "physics/world_state.hpp"

namespace tumble::physics {
namespace {
/// The liquid is kept stiff enough to be compressed by this share on average.
constexpr float usual_compression = 0.02F;
/// The farthest that sound may travel in a substep, in drop sizes.
constexpr float sound_per_substep = 0.8F;
constexpr int fewest_liquid_substeps = 4;
constexpr int most_liquid_substeps = 32;
/// Neighbours are listed from this much farther than they reach, in drop sizes. They are listed
/// again once drops have moved by about `travel_per_search`, up to `most_searches` times in a tick.
constexpr float neighbour_skin = 0.2F;
constexpr float travel_per_search = 1.0F;
constexpr int most_searches = 4;
/// A drop at rest looks for walls this many drop sizes away.
constexpr float wall_reach = 1.5F;
/// A drop's top speed along each axis, in metres a second.
constexpr float fastest_drop = 50;
constexpr float ticks_until_lost = 300;
/// The kinematic viscosity of the thinnest and of the thickest liquid, in square metres a second.
constexpr float thinnest = 0.07F;
constexpr float thickest = 60;
/// `KindRates::wall_grip` is this many times the smoothing that a viscosity asks for.
constexpr float wall_grip_per_smoothing = 4;
/// The surface holds together with this acceleration, in metres a second squared.
constexpr float cohesion_strength = 4;
/// See `LiquidView::eddy_viscosity`.
constexpr float eddy_strength = 0.15F;
/// The liquid sleeps once its drops have been slower than this, in metres a second, for this long.
constexpr float calm_speed = 0.12F;
constexpr int ticks_to_calm = 45;
/// The share of its error by which `WetBody::support` is corrected in a tick.
constexpr float support_rate = 0.5F;
/// Drops react when they are this near, in drop sizes.
constexpr float reaction_reach = 1.4F;
constexpr std::size_t least_drops_for_threads = 3000;
/// The coordinates of the drops that pad the arrays.
constexpr Vec2 nowhere{1e9F, 1e9F};

/// The extent and the speeds of the drops.
struct Survey {
  explicit Survey(const Drops& drops) : box{drops.motions[0].at, drops.motions[0].at} {
    float squares = 0;
    for (const DropMotion& drop : drops.motions) {
      box = box.including(drop.at);
      squares += dot(drop.velocity, drop.velocity);
      top_speed = std::max(top_speed, dot(drop.velocity, drop.velocity));
    }
    top_speed = std::sqrt(top_speed);
    mean_speed = std::sqrt(squares / static_cast<float>(drops.size()));
  }

  Rect box;
  float top_speed = 0;
  float mean_speed = 0;
};

/// The memory of a step, on which the next does not depend.
struct LiquidScratch {
  DropGrid grid;
  LiquidWalls walls;
  Workers workers;
  std::vector<DropPressure> pressures;
  std::vector<float> wall_weights;
  std::array<KindRates, most_liquid_kinds> rates;
  /// For each of the walls' bodies, the `WetBody` that it is to have.
  std::vector<WetBody> wet;
  std::vector<bool> marks;
  bool has_stepped = false;
};

LiquidScratch& scratch_of(WorldState& world) {
  if (!world.liquid_scratch) world.liquid_scratch = std::make_shared<LiquidScratch>();
  return *static_cast<LiquidScratch*>(world.liquid_scratch.get());
}

float stiffness_for(int substeps, float drop_size) {
  const float sound =
      static_cast<float>(substeps) * sound_per_substep * drop_size * ticks_per_second;
  return sound * sound;
}

KindRates rates_of(const LiquidKind& kind, float least_density, float drop_size, float metre,
                   float seconds) {
  const float thickness = kind.viscosity * kind.viscosity;
  const float viscosity =
      (thinnest + thickest * thickness * thickness + 2 * thickness) * metre * metre;
  const float wanted = viscosity * seconds / (drop_size * drop_size);
  // Past the most that is stable, a thick liquid carries its stress over from substep to substep.
  return {least_density / kind.density, std::min(wanted, most_smoothing),
          std::clamp(1 - most_smoothing / wanted, 0.0F, 0.96F),
          std::min(wall_grip_per_smoothing * wanted, 1.0F)};
}

bool is_free(const RigidBody& body) {
  return !body.supported && body.joint_count == 0 && body.owner == no_id;
}

/// Returns the force that would change the velocity of a model that can move by this much in a
/// tick.
Twist force_for(const WallBody& model, Twist change) {
  return Twist{change.x / model.inverse_mass, change.y / model.inverse_mass,
               model.inverse_inertia > 0 ? change.angle / model.inverse_inertia : 0} *
         ticks_per_second;
}

/// One tick of all the liquid of a world.
class LiquidTick {
 public:
  LiquidTick(WorldState& world, Liquids& liquids)
      : world_(world),
        core_(world.core),
        liquids_(liquids),
        drops_(liquids.drops),
        scratch_(scratch_of(world)),
        walls_(scratch_.walls),
        size_(liquids.drop_size),
        count_(liquids.drops.size()) {}

  void run() {
    recentre();
    const Survey survey{drops_};
    walls_.gather(core_, liquids_,
                  survey.box.grown((wall_reach + 1) * size_ + 2 * survey.top_speed * tick_seconds));
    if (liquids_.asleep && surroundings() == liquids_.surroundings) return hold_still();
    if (liquids_.asleep) liquids_.wake(core_);
    load_bodies();
    if (is_calm(survey)) return fall_asleep();
    simulate(survey);
    hand_over_forces();
    scratch_.has_stepped = true;
  }

  void finish() {
    float strayed = 0;
    for (std::size_t i = 0; i < walls_.bodies.size(); ++i) {
      const WallBody& model = walls_.bodies[i];
      RigidBody& body = core_.bodies[model.id];
      if (body.awake && !body.supported) body.velocity = body.velocity - model.nudge;
      if (model.own_inverses)
        std::tie(body.inverse_mass, body.inverse_inertia) = *model.own_inverses;
      note_support(scratch_.wet[i], model, body);
      strayed =
          std::max(strayed, (world_.stepper.last_move(model.id) - model.moved).bound(body.arm));
    }
    liquids_.wet.clear();
    for (std::size_t i = 0; i < walls_.bodies.size(); ++i) {
      if (walls_.bodies[i].is_wet && !walls_.bodies[i].is_static)
        liquids_.wet.push_back(scratch_.wet[i]);
    }
    // The neighbours are read before the drops may be sorted again.
    scratch_.marks.assign(count_, false);
    if (can_react()) react();
    count_lost();
    if (strayed > size_ / 2) {
      scratch_.grid.sort(drops_, count_, (kernel_radius + neighbour_skin) * size_);
      walls_.find_contacts(core_, liquids_, scratch_.grid, 2 * strayed + size_, 0);
    }
    if (strayed > 0) {
      for (WallBody& model : walls_.bodies) {
        model.move_to(world_.stepper.last_move(model.id));
        model.velocity = core_.bodies[model.id].velocity;
      }
      walls_.clear_way(drops_, walls_.top_speed(core_));
    }
    const auto is_lost = [](const DropStrain& each) { return each.lost_ticks >= ticks_until_lost; };
    if (std::any_of(drops_.strains.begin(), drops_.strains.end(), is_lost))
      drops_.remove_if([&](std::size_t i) { return is_lost(drops_.strains[i]); });
  }

 private:
  /// Moves the origin to the middle drop, if that has gone far from it.
  void recentre() {
    const Vec2 middle = drops_.motions[count_ / 2].at;
    if (std::abs(middle.x) + std::abs(middle.y) < 512 * size_) return;
    const Vec2 offset{std::floor(middle.x), std::floor(middle.y)};
    for (DropMotion& drop : drops_.motions) drop.at -= offset;
    liquids_.origin = {liquids_.origin[0] + offset.x, liquids_.origin[1] + offset.y};
  }

  std::uint64_t surroundings() const {
    Hasher hasher;
    hasher.word(walls_.signature(core_));
    hasher.point(core_.gravity);
    return hasher.result();
  }

  void hold_still() {
    for (const WetBody& wet : liquids_.wet) {
      RigidBody& body = core_.bodies[wet.body];
      if (body.awake) body.force = body.force + wet.force;
    }
  }

  void load_bodies() {
    scratch_.wet.clear();
    auto known = liquids_.wet.begin();
    for (WallBody& model : walls_.bodies) {
      for (; known != liquids_.wet.end() && known->body < model.id; ++known)
        wake_body(core_, known->body);
      model.is_wet = known != liquids_.wet.end() && known->body == model.id;
      scratch_.wet.push_back(model.is_wet ? *known++ : WetBody{model.id});
      const RigidBody& body = core_.bodies[model.id];
      const Vec2 weight = core_.gravity * (body.gravity_scale * body.mass);
      model.force = Twist{weight.x, weight.y} + body.force;
      model.support = scratch_.wet.back().support;
      model.last_load = scratch_.wet.back().load;
    }
    for (; known != liquids_.wet.end(); ++known) wake_body(core_, known->body);
  }

  bool is_calm(const Survey& survey) {
    const float limit = calm_speed * core_.tolerances.metre;
    const bool is_slow = survey.mean_speed < limit / 4 && survey.top_speed < 2 * limit &&
                         walls_.top_speed(core_) < limit / 2;
    liquids_.calm_ticks = is_slow ? liquids_.calm_ticks + 1 : 0;
    return liquids_.calm_ticks > ticks_to_calm;
  }

  void fall_asleep() {
    liquids_.asleep = true;
    for (DropMotion& drop : drops_.motions) drop.velocity = {};
    for (const WetBody& wet : liquids_.wet) {
      RigidBody& body = core_.bodies[wet.body];
      if (!is_free(body) || !body.can_sleep || !body.is_dynamic() || body.force != Twist{})
        continue;
      body.awake = false;
      body.velocity = {};
    }
    walls_.gather(core_, liquids_, Survey{drops_}.box.grown((wall_reach + 1) * size_));
    liquids_.surroundings = surroundings();
    hold_still();
  }

  void simulate(const Survey& survey) {
    const float metre = core_.tolerances.metre;
    const float wall_speed = std::min(walls_.top_speed(core_), 10 * fastest_drop * metre);
    const float speed = std::max({2 * survey.mean_speed, survey.top_speed / 2, wall_speed});
    const int searches = std::min(
        1 + static_cast<int>(std::min(speed * tick_seconds / (travel_per_search * size_), 100.0F)),
        most_searches);
    const float stiffness = std::clamp(std::max(liquids_.stiffness, 4 * speed * speed),
                                       stiffness_for(fewest_liquid_substeps, size_),
                                       stiffness_for(most_liquid_substeps, size_));
    keep_pressures(std::exchange(liquids_.last_stiffness, stiffness) / stiffness);
    const int substeps =
        static_cast<int>(std::ceil(std::sqrt(stiffness / stiffness_for(1, size_)) - 0.001F));
    const float seconds = tick_seconds / static_cast<float>(substeps);
    std::array<bool, most_liquid_kinds> is_present{};
    for (const Id kind : drops_.kinds) is_present[kind] = true;
    float least_density = check::largest;
    for (std::size_t i = 0; i < liquids_.kinds.size(); ++i)
      least_density =
          is_present[i] ? std::min(least_density, liquids_.kinds[i].density) : least_density;
    for (std::size_t i = 0; i < liquids_.kinds.size(); ++i)
      scratch_.rates[i] = rates_of(liquids_.kinds[i], least_density, size_, metre, seconds);

    const std::size_t groups = (count_ + drops_in_group - 1) / drops_in_group;
    const auto padding = static_cast<Id>(groups * drops_in_group);
    drops_.resize(padding + 1);
    for (std::size_t i = count_; i <= padding; ++i) drops_.motions[i] = {nowhere, {}};
    scratch_.pressures.resize(padding + 1);
    scratch_.pressures[padding] = {nowhere};
    const LiquidKernels& kernels = liquid_kernels_for(world_.stepper.most_lanes());
    if (count_ >= least_drops_for_threads) scratch_.workers.acquire(world_.stepper.threads);
    for (int search = 0, done = 0; search < searches; ++search) {
      const int end = substeps * (search + 1) / searches;
      const float span = seconds * static_cast<float>(end - done);
      // No drop may outrun the search for walls.
      const float reach = wall_reach * size_ + 1.5F * std::max(speed, survey.top_speed) * span;
      find_surroundings(padding, reach + wall_speed * span, span);
      const LiquidView view{
          drops_.motions.data(),
          drops_.strains.data(),
          drops_.stresses.data(),
          scratch_.pressures.data(),
          drops_.kinds.data(),
          scratch_.rates.data(),
          scratch_.wall_weights.data(),
          scratch_.grid.neighbours.data(),
          scratch_.grid.row_counts.data(),
          seconds,
          1 / (kernel_radius * kernel_radius * size_ * size_),
          stiffness,
          cohesion_strength * metre * size_,
          eddy_strength * seconds / (metre * size_),
          core_.gravity,
          std::min(std::max(fastest_drop * metre, wall_speed), 0.65F * reach / span)};
      for (; done < end; ++done) {
        walls_.weigh(drops_, scratch_.wall_weights);
        for (const LiquidKernels::Pass pass : {kernels.weigh, kernels.move})
          scratch_.workers.for_each(
              groups, 64, [&](std::size_t first, std::size_t last) { pass(view, first, last); });
        walls_.push(view, least_density * size_ * size_ / (metre * metre));
      }
    }
    scratch_.workers.release();
    drops_.resize(count_);
    follow_load(stiffness);
  }

  /// Turns some strain into slack as the liquid stiffens, which would otherwise release it like a
  /// spring. `share` is the old stiffness over the new.
  void keep_pressures(float share) {
    if (share >= 1) return;
    for (DropStrain& strain : drops_.strains) {
      strain.slack += strain.latest * (1 - share);
      strain.latest *= share;
      strain.mean *= share;
    }
  }

  void find_surroundings(Id padding, float reach, float seconds) {
    scratch_.grid.sort(drops_, count_, (kernel_radius + neighbour_skin) * size_);
    scratch_.grid.find_neighbours(drops_, padding, scratch_.workers);
    walls_.find_contacts(core_, liquids_, scratch_.grid, reach, seconds);
    scratch_.wall_weights.assign(padding, 0);
  }

  void follow_load(float stiffness) {
    float sum = 0;
    float loaded = 1;
    for (const DropStrain& strain : drops_.strains) {
      sum += strain.mean;
      loaded += strain.mean > usual_compression / 10 ? 1.0F : 0.0F;
    }
    const float wanted = stiffness * sum / loaded / usual_compression;
    float& own = liquids_.stiffness;
    own = std::min(lerp(own, wanted, wanted > own ? 0.03F : 0.01F),
                   stiffness_for(most_liquid_substeps, size_));
  }

  /// Gives each body the force that takes it to the velocity of its model.
  void hand_over_forces() {
    for (std::size_t i = 0; i < walls_.bodies.size(); ++i) {
      WallBody& model = walls_.bodies[i];
      RigidBody& body = core_.bodies[model.id];
      WetBody& wet = scratch_.wet[i];
      if (!body.is_dynamic() || !model.is_wet) continue;
      // The impulses of the last substep have yet to be applied.
      model.outweigh_load();
      wet.load = model.peak_load;
      model.velocity =
          model.velocity +
          model.impulse * Twist{model.inverse_mass, model.inverse_mass, model.inverse_inertia};
      const Twist felt = (model.whole_impulse + model.impulse) * ticks_per_second;
      if (model.inverse_mass == 0) {
        const Twist change = felt - wet.force;
        const float least =
            body.mass * std::max(length(core_.gravity), core_.tolerances.metre) / 20;
        if (length(change.linear()) + std::abs(change.angle) / body.extent > least)
          wake_body(core_, model.id);
        if (!body.awake) continue;
        wet.force = felt;
      } else {
        wet.force = force_for(model, model.velocity - body.velocity) - model.force -
                    model.whole_support * ticks_per_second;
        // For this step the body is as heavy as its model, but it weighs no more.
        const Vec2 lift =
            core_.gravity * (body.gravity_scale * (body.mass - 1 / model.inverse_mass));
        body.force = body.force + Twist{lift.x, lift.y};
        model.own_inverses = {std::exchange(body.inverse_mass, model.inverse_mass),
                              std::exchange(body.inverse_inertia, model.inverse_inertia)};
        // A steady force would end the body at the right speed, but not quite in the right place.
        if (is_free(body))
          model.nudge = model.moved * ticks_per_second - (body.velocity + model.velocity) * 0.5F;
        if (body.inverse_inertia == 0) model.nudge.angle = 0;
        body.velocity = body.velocity + model.nudge;
      }
      body.force = body.force + wet.force;
    }
  }

  /// Learns what held a body back from its model's path, for the next tick.
  static void note_support(WetBody& wet, const WallBody& model, const RigidBody& body) {
    if (model.inverse_mass == 0) return;
    const Twist guess = model.whole_support * ticks_per_second +
                        force_for(model, body.velocity - model.velocity) * support_rate;
    wet.support = balancing(guess, model.force + wet.force, body.extent);
  }

  /// Whether the boxes round any two kinds that react are near enough for them to.
  bool can_react() const {
    if (liquids_.reactions.empty()) return false;
    std::array<std::optional<Rect>, most_liquid_kinds> boxes{};
    for (std::size_t i = 0; i < count_; ++i) {
      const Vec2 at = drops_.motions[i].at;
      std::optional<Rect>& box = boxes[drops_.kinds[i]];
      box = box.value_or(Rect{at, at}).including(at);
    }
    return std::any_of(
        liquids_.reactions.begin(), liquids_.reactions.end(), [&](const LiquidReaction& each) {
          const std::optional<Rect>& first = boxes[each.kinds[0]];
          const std::optional<Rect>& second = boxes[each.kinds[1]];
          return first && second && boxes_touch(first->grown(2 * reaction_reach * size_), *second);
        });
  }

  void react() {
    std::array<std::array<const LiquidReaction*, most_liquid_kinds>, most_liquid_kinds> table{};
    for (const LiquidReaction& each : liquids_.reactions)
      table[each.kinds[0]][each.kinds[1]] = table[each.kinds[1]][each.kinds[0]] = &each;
    std::vector<bool>& has_reacted = scratch_.marks;
    for (std::size_t i = 0; i < count_; ++i) {
      for (Id row = 0; row < scratch_.grid.row_counts[i / drops_in_group] && !has_reacted[i];
           ++row) {
        const Id j = scratch_.grid.neighbour(i, row);
        const LiquidReaction* reaction =
            j < count_ ? table[drops_.kinds[i]][drops_.kinds[j]] : nullptr;
        if (!reaction || has_reacted[j] ||
            distance(drops_.motions[i].at, drops_.motions[j].at) > reaction_reach * size_ ||
            walls_.come_between(drops_, static_cast<Id>(i), j))
          continue;
        liquids_.events.push_back(
            {reaction->kinds,
             liquids_.to_world((drops_.motions[i].at + drops_.motions[j].at) / 2)});
        liquids_.calm_ticks = 0;
        for (const std::size_t each : {i, std::size_t{j}}) {
          has_reacted[each] = true;
          if (reaction->into == no_id) drops_.strains[each].lost_ticks = 2 * ticks_until_lost;
          if (reaction->into != no_id) drops_.kinds[each] = reaction->into;
        }
      }
    }
  }

  void count_lost() {
    const float top = 0.99F * fastest_drop * core_.tolerances.metre;
    for (std::size_t i = 0; i < count_; ++i) {
      const Vec2 velocity = drops_.motions[i].velocity;
      float& ticks = drops_.strains[i].lost_ticks;
      ticks = std::max(
          ticks + (std::max(std::abs(velocity.x), std::abs(velocity.y)) > top ? 1.0F : -1.0F),
          0.0F);
    }
    // A buried drop goes in half a second, unless it has been pushed out by then.
    walls_.each_buried([this](Id drop) {
      drops_.strains[drop].lost_ticks += 1 + ticks_until_lost / 30;
      liquids_.calm_ticks = 0;
    });
  }

  WorldState& world_;
  State& core_;
  Liquids& liquids_;
  Drops& drops_;
  LiquidScratch& scratch_;
  LiquidWalls& walls_;
  float size_;
  std::size_t count_;
};

}  // namespace

void Liquids::before_step(WorldState& world) {
  events.clear();
  scratch_of(world).has_stepped = false;
  if (drops.size() > 0) return LiquidTick{world, *this}.run();
  for (const WetBody& each : wet) wake_body(world.core, each.body);
  wet.clear();
  stiffness = 0;
}

void Liquids::after_step(WorldState& world) {
  if (scratch_of(world).has_stepped) LiquidTick{world, *this}.finish();
}

void Liquids::wake(State& core) {
  calm_ticks = 0;
  if (!std::exchange(asleep, false)) return;
  for (const WetBody& each : wet) {
    if (!core.bodies[each.body].supported) wake_body(core, each.body);
  }
}

void Liquids::brace_for(float depth, const State& core) {
  stiffness = std::max(stiffness, length(core.gravity) * depth / (2 * usual_compression));
}

}  // namespace tumble::physics
