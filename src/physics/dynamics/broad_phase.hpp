#pragma once

#include "physics/dynamics/state.hpp"

// Keeps one contact for each pair of shapes whose boxes in the grid touch.
namespace tumble::physics {

struct StepScratch;

bool may_touch(Filter a, Filter b);
/// Whether two shapes may collide, or one may sense the other.
bool may_pair(const State& state, Id shape_a, Id shape_b);

/// A box round all of a shape's way, as its body goes from `from` to `to`, which are moves from its
/// pose. It has a margin.
Rect swept_box(const State& state, const Shape& shape, Twist from, Twist to);
/// Makes the shape's box in the grid hold its `swept_box`. A box that does is kept, unless it is
/// far too large or `renew` is set.
void fit_box(State& state, Id shape, Twist from, Twist to, bool renew);
/// Makes the shape's box in the grid hold `box` too.
void widen_box(State& state, Id shape, Rect box);
/// Makes the shape look for new neighbours.
void note_moved(State& state, Id shape);

/// Makes the contacts that the moved shapes lack.
void find_new_contacts(State& state, StepScratch& scratch);
void list_contact(State& state, Id contact);
/// With `report`, a parting is reported if it was touching.
void destroy_contact(State& state, Id contact, bool report);

}  // namespace tumble::physics
