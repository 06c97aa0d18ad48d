#include "physics/dynamics/impacts.hpp"

#include "physics/dynamics/touch_events.hpp"

namespace tumble::physics {
namespace {

/// A ball that is caught in a closing gap could bounce for ever. After this many bounces of one
/// contact in one substep, the solver stops it dead.
constexpr int most_bounces = 24;
/// A blow is borne by at most this many contacts at once, in a small island and in a large one.
constexpr std::size_t most_in_blow = 32;
constexpr std::size_t most_in_blow_in_heap = 4;
constexpr int most_iterations = 40;

constexpr auto is_later = [](const auto& a, const auto& b) {
  return a.time != b.time ? a.time > b.time : a.lane > b.lane;
};

float opening_speed(const ContactLane& lane, std::size_t point, Twist a, Twist b) {
  const ContactBatch& batch = lane.batch;
  const std::size_t i = lane.index;
  return (b.x - a.x) * batch.normal_x[i] + (b.y - a.y) * batch.normal_y[i] +
         (b.angle * batch.arm_b[point][i] - a.angle * batch.arm_a[point][i]);
}

}  // namespace

void Impacts::resolve(SolverBodies& bodies, ContactSolver& contacts, JointSolver& joints, int substep) {
  bodies_ = &bodies;
  contacts_ = &contacts;
  joints_ = &joints;
  substep_ = substep;
  for (const Id contact : contacts.watched()) examine(contact, 0);
  while (!queue_.empty()) {
    std::pop_heap(queue_.begin(), queue_.end(), is_later);
    const Impact impact = queue_.back();
    queue_.pop_back();
    bounce(impact);
  }
  for (const Id lane : counted_) counts_[lane] = 0;
  counted_.clear();
}

Twist Impacts::gravity_lag(Id slot, float time) const {
  const SolverBody& body = bodies_->bodies[slot];
  // In the solver, an airborne body has the velocity of the middle of the substep.
  return body.airborne ? body.kick.added * (time / bodies_->seconds - 0.5F) : Twist{};
}

float Impacts::closing_time(const ContactLane& lane, float now) const {
  const Twist a = bodies_->velocities[lane.slot_a()];
  const Twist b = bodies_->velocities[lane.slot_b()];
  float earliest = -1;
  for (std::size_t point = 0; point < 2; ++point) {
    const float gap = lane.batch.gap[point][lane.index];
    const float closing = -opening_speed(lane, point, a, b);
    if (!(closing > 0 && gap < closing * bodies_->seconds) || lane.batch.mass[point][lane.index] == 0) continue;
    const float time = std::max(now, gap / closing);
    if (earliest < 0 || time < earliest) earliest = time;
  }
  return earliest;
}

float Impacts::closing_speed(const ContactLane& lane, std::size_t point, float time) const {
  const Twist a = bodies_->velocities[lane.slot_a()];
  const Twist b = bodies_->velocities[lane.slot_b()];
  const float gap = lane.batch.gap[point][lane.index] + opening_speed(lane, point, a, b) * time;
  if (gap > bodies_->state->tolerances.slop() / 2) return 0;
  return -opening_speed(lane, point, a + gravity_lag(lane.slot_a(), time), b + gravity_lag(lane.slot_b(), time));
}

bool Impacts::rebounds(Id id, std::size_t point, float time) {
  const ContactPair& contact = bodies_->state->contacts[id];
  const ContactLane lane = contacts_->lane_of(id);
  const float rebound = contact.bounce * closing_speed(lane, point, time);
  if (rebound <= 0 || (contact.lane < counts_.size() && counts_[contact.lane] >= most_bounces)) return false;
  // A body that is held up by something else does not fall toward one that is airborne.
  const SolverBody& a = bodies_->bodies[lane.slot_a()];
  const SolverBody& b = bodies_->bodies[lane.slot_b()];
  const float falling = -opening_speed(lane, point, a.airborne || !b.airborne ? a.kick.added : Twist{},
                                       b.airborne || !a.airborne ? b.kick.added : Twist{});
  // Under gravity, the least rebound that is told from the solver's own trembling.
  const StepScratch& scratch = *bodies_->scratch;
  const float tremble = b.kick.added.bound(0) * (scratch.islands[scratch.motions[b.id].island].may_retry ? 0.1F : 1);
  const float pressing = std::max({falling, lane.pressure(point), tremble});
  return rebound > pressing * static_cast<float>(bodies_->substeps) / 2 + bodies_->state->tolerances.slop() / 100;
}

void Impacts::examine(Id id, float now) {
  const ContactLane lane = contacts_->lane_of(id);
  const float time = closing_time(lane, now);
  if (time < 0) return;
  ContactPair& contact = bodies_->state->contacts[id];
  if (contact.bounce > 0 && (rebounds(id, 0, time) || rebounds(id, 1, time))) {
    queue_.push_back({time, contact.lane, id});
    std::push_heap(queue_.begin(), queue_.end(), is_later);
  }
  if (contact.touching || contact.hit != no_id) return;
  ContactGeometry geometry = lane.geometry();
  const auto moved = [&](Id slot) { return bodies_->moves[slot] + bodies_->velocities[slot] * time; };
  for (std::size_t point = 0; point < 2; ++point)
    geometry.gap[point] += geometry.growth(point, moved(lane.slot_a()), moved(lane.slot_b()));
  note_hit(*bodies_->state, *bodies_->scratch, contact, geometry,
           (static_cast<float>(substep_) + time / bodies_->seconds) / static_cast<float>(bodies_->substeps),
           moved(lane.slot_b()), std::max(closing_speed(lane, 0, time), closing_speed(lane, 1, time)));
}

void Impacts::add_member(Id slot) {
  const auto is_it = [slot](const Member& member) { return member.slot == slot; };
  if (slot - 1 >= bodies_->dynamic_count || std::any_of(members_.begin(), members_.end(), is_it)) return;
  const Id system = bodies_->bodies[slot].system;
  if (system == no_id) return members_.push_back({slot, bodies_->velocities[slot]});
  systems_.push_back(system);
  for (const Id each : joints_->system(system).slots()) members_.push_back({each, bodies_->velocities[each]});
}

void Impacts::add_contact(Id id, float time, bool bounces) {
  const ContactLane lane = contacts_->lane_of(id);
  const Id a = lane.slot_a();
  const Id b = lane.slot_b();
  ContactGeometry geometry = lane.geometry();
  // A point that touches is given an overlap that no move can undo, and any other is left out.
  bool touches = false;
  for (std::size_t point = 0; point < 2; ++point) {
    const float gap = lane.batch.gap[point][lane.index] +
                      opening_speed(lane, point, bodies_->velocities[a], bodies_->velocities[b]) * time;
    const bool closed = gap <= bodies_->state->tolerances.slop() / 2;
    geometry.gap[point] = closed ? -no_point : no_point;
    touches = touches || closed;
  }
  if (!touches) return;
  ContactPair& contact = bodies_->state->contacts[id];
  if (blow_.size() == blow_contacts_.size()) blow_.emplace_back().count = 1;
  ContactBatch& batch = blow_[blow_contacts_.size()];
  set_lane_bodies(batch.bodies, 0, *bodies_, a, b);
  ContactLane{batch, 0}.set_geometry(geometry);
  ContactLane{batch, 0}.set_impulses({});
  batch.friction[0] = contact.friction;
  blow_contacts_.push_back(id);
  bounces_.push_back(bounces ? contact.bounce : 0);
  add_member(a);
  add_member(b);
  if (!bounces) return;
  contact.pushed = true;
  if (counts_.size() <= contact.lane) counts_.resize(contact.lane + 1);
  if (counts_[contact.lane]++ == 0) counted_.push_back(contact.lane);
}

void Impacts::absorb() {
  const std::size_t count = blow_contacts_.size();
  const SolverView view = bodies_->view();
  float first_change = 0;
  for (int i = 0; i < most_iterations; ++i) {
    const auto sum = [&] {
      Vec2 impulses;
      for (const ContactBatch& batch : std::span{blow_}.first(count))
        impulses += {batch.impulse[0][0] + batch.impulse[1][0], batch.friction_impulse[0]};
      return impulses;
    };
    const Vec2 before = sum();
    kernels_for(1).relax_contacts(blow_.data(), count, view);
    for (const Id system : systems_) joints_->system(system).absorb();
    const float change = distance(before, sum());
    if (i == 0) first_change = change;
    if (change <= first_change * 1e-4F) return;
  }
}

void Impacts::bounce(const Impact& impact) {
  const float time = impact.time;
  // An earlier blow may have changed its bodies. If it still closes, it was queued again then.
  if (closing_time(contacts_->lane_of(impact.contact), time) != time ||
      (!rebounds(impact.contact, 0, time) && !rebounds(impact.contact, 1, time)))
    return;
  const State& state = *bodies_->state;
  const StepScratch& scratch = *bodies_->scratch;
  members_.clear();
  systems_.clear();
  blow_contacts_.clear();
  bounces_.clear();
  add_contact(impact.contact, time, true);
  if (members_.empty()) return;

  // Contacts that do not bounce are part of the blow, as the floor is when a ball hits a crate on it.
  // Those that do take part only if they are closing too, and otherwise get their own turn.
  const Id island = scratch.motions[bodies_->bodies[members_[0].slot].id].island;
  const std::size_t most = scratch.islands[island].may_retry ? most_in_blow : most_in_blow_in_heap;
  for (std::size_t i = 0; i < members_.size() && blow_contacts_.size() < most; ++i) {
    state.each_contact(bodies_->bodies[members_[i].slot].id, [&](Id id, std::size_t /*side*/) {
      const ContactPair& contact = state.contacts[id];
      if (!contact.near || blow_contacts_.size() >= most ||
          std::find(blow_contacts_.begin(), blow_contacts_.end(), id) != blow_contacts_.end())
        return;
      if (contact.bounce == 0 || rebounds(id, 0, time) || rebounds(id, 1, time))
        add_contact(id, time, contact.bounce > 0);
    });
  }

  // The blow first stops all closing. Then each contact gives back its share of what that took.
  const Kernels& kernels = kernels_for(1);
  for (const Member& member : members_)
    bodies_->velocities[member.slot] = member.before + gravity_lag(member.slot, time);
  for (const Id system : systems_) joints_->system(system).begin_blow();
  kernels.prepare_contacts(blow_.data(), blow_contacts_.size(), bodies_->view());
  absorb();
  for (std::size_t i = 0; i < blow_contacts_.size(); ++i) {
    ContactBatch& batch = blow_[i];
    const ContactLane lane{batch, 0};
    const auto [first, second] = lane.impulses().normal;
    if (bounces_[i] == 0) {
      lane.set_impulses({});
      continue;
    }
    lane.set_impulses({{first * bounces_[i], second * bounces_[i]}, 0, 0});
    kernels.warm_start_contacts(&batch, 1, bodies_->view());
    batch.mass[0][0] = batch.mass[1][0] = batch.block_mass[0] = 0;  // Only its friction is solved now.
  }
  absorb();
  for (const Id system : systems_) joints_->system(system).end_blow();

  const float moment = (static_cast<float>(substep_) + time / bodies_->seconds) / static_cast<float>(bodies_->substeps);
  for (const auto& [slot, before] : members_) {
    Twist& velocity = bodies_->velocities[slot];
    velocity = velocity - gravity_lag(slot, time);
    bodies_->add_corner(slot, moment, bodies_->moves[slot] + before * time);
    bodies_->moves[slot] = bodies_->moves[slot] - (velocity - before) * time;
  }
  for (const Member& member : members_) {
    state.each_contact(bodies_->bodies[member.slot].id, [&](Id id, std::size_t /*side*/) {
      if (!state.contacts[id].near) return;
      const bool is_fast = contacts_->speed_of(contacts_->lane_of(id)) * tick_seconds > state.tolerances.margin();
      const bool in_blow = std::find(blow_contacts_.begin(), blow_contacts_.end(), id) != blow_contacts_.end();
      is_fast && !in_blow ? contacts_->refresh(id, substep_, time) : contacts_->measure_gaps(id);
      examine(id, time);
    });
  }
}

}  // namespace tumble::physics
