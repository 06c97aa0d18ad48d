#pragma once

#include <optional>

#include <tumble/platform/keys.hpp>

namespace tumble::platform {

/// These two map SDL's scancodes and gamepad buttons to `Key`. They return nothing for one that has
/// no `Key`.
std::optional<Key> key_of_scancode(int scancode);
std::optional<Key> key_of_pad_button(int button);

}  // namespace tumble::platform
