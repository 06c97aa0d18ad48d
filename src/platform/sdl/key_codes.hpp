#pragma once

#include <optional>

#include <tumble/platform/keys.hpp>

namespace tumble::platform {

std::optional<Key> key_of_scancode(int scancode);
std::optional<Key> key_of_pad_button(int button);

}  // namespace tumble::platform
