#pragma once

#include "kit/themed_ui.hpp"

namespace tumble::kit {

inline constexpr float stepper_width = 284;

/// Shows a field's value between two buttons, which repeat while they are held. Their tags are
/// `less <name>` and `more <name>`.
void add_stepper(const ThemedUi& ui, const Node& parent, Vec2 at, const FieldType& field,
                 std::function<double()> value, const std::function<void(int steps)>& step);

}  // namespace tumble::kit
