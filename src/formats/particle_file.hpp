#pragma once

#include <tumble/formats/emitter.hpp>

#include "formats/fields.hpp"
#include "formats/image.hpp"

namespace tumble {

inline constexpr int most_particles = 1'000'000;

/// The contents of a particle file, as Particle Designer and similar editors save it.
struct ParticleFile {
  Emitter emitter{};
  /// The image that the file names, and the copy of it that the file embeds. Either may be empty.
  ImageSource image{};
  /// Whether the file embeds an image that could not be decompressed.
  bool copy_is_damaged = false;
};

bool is_particle_file(const Value& tree);
ParticleFile read_particle_file(const Fields& root);

}  // namespace tumble
