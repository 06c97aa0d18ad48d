#pragma once

#include <tumble/ui/button.hpp>

namespace tumble {

Button make_button(Tree& tree, const ButtonDef& def);

}  // namespace tumble
