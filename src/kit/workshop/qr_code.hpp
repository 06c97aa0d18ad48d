#pragma once

#include <tumble/app/scene.hpp>

namespace tumble::kit {

/// Adds a QR code that is `side` across, including its white margin. Returns an empty node if the
/// text is over 858 bytes, which is too long for a phone to scan from a screen.
Node add_qr_code(Scene& scene, const Node& parent, Vec2 at, float side, const std::string& text,
                 Color ink);

}  // namespace tumble::kit
