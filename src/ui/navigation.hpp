#pragma once

#include "ui/widget.hpp"

// Functions that choose which widget the focus moves to.
namespace tumble {

using Widgets = std::vector<std::shared_ptr<Widget>>;

/// Returns the widget after `from` in drawing order, or the one before if `backward`, wrapping
/// round at the end. `from` may be null.
std::shared_ptr<Widget> next_in_order(const Widgets& choices, const Widget* from, bool backward);
/// Returns the nearest widget on the screen in the direction `way`, which lies along an axis.
/// Returns null if there is none.
std::shared_ptr<Widget> nearest_toward(const Widgets& choices, const Widget& from, Vec2 way);
bool is_drawn_before(const Node& a, const Node& b);

}  // namespace tumble
