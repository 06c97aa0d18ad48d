#include "formats/particle_file.hpp"

#include <tumble/core/format.hpp>

#include "data/compression.hpp"

namespace tumble {
namespace {

constexpr std::size_t largest_embedded_image = std::size_t{64} << 20U;
/// As an end value, -1 means the same as the start value. As a duration, it means for ever.
constexpr float unset = -1;

Varied varied(const Fields& root, const std::string& key, std::string_view spread_key = {}) {
  return {root.real(key), std::abs(root.real(spread_key.empty() ? key + "Variance" : spread_key))};
}

std::optional<Varied> varied_end(const Fields& root, const std::string& key) {
  return root.real(key) == unset ? std::nullopt : std::optional{varied(root, key)};
}

Color color(const Fields& root, std::string_view start) {
  const auto channel = [&](const char* name) {
    const float share = std::abs(root.real(formatted("{}{}", start, name)));
    return static_cast<std::uint8_t>(std::lround(std::min(share, 1.0F) * 255));
  };
  return {channel("Red"), channel("Green"), channel("Blue"), channel("Alpha")};
}

/// Sets the emitter's blend mode to the one nearest to the file's pair of OpenGL blend factors.
void read_blend(const Fields& root, Emitter& emitter) {
  enum Factor {
    one = 1,
    source = 768,
    not_source,
    source_alpha,
    not_alpha,
    target = 774,
    not_target
  };
  const int from = root.integer("blendFuncSource", 0, 65535, source_alpha);
  const int to = root.integer("blendFuncDestination", 0, 65535, not_alpha);
  if (from == target || to == source) {
    emitter.blend = Blend::multiply;
  } else if (from == not_target || to == not_source) {
    emitter.blend = Blend::screen;
  } else if (to != not_alpha && to != 0) {
    emitter.blend = Blend::add;
  }
  if (from != one || to != one) return;
  // With these factors, a particle's alpha does not dim it.
  for (VariedColor* each : {&emitter.start_color, &emitter.end_color}) {
    each->value.a = 255;
    each->spread.a = 0;
  }
}

/// Does what Cocos2d-x does when `yCoordFlipped` is -1: it mirrors an orbit top to bottom, and
/// moves any other particle against its velocity, along both axes.
void flip_motion(Emitter& emitter) {
  if (emitter.orbit) {
    emitter.angle.value *= -1;
    emitter.orbit->spin.value *= -1;
    return;
  }
  emitter.angle.value += 180;
  emitter.gravity *= -1;
  emitter.radial_acceleration.value *= -1;
  emitter.tangential_acceleration.value *= -1;
  if (!emitter.faces_angle) return;
  // A particle still faces the way that the file gives.
  emitter.start_rotation.value -= 180;
  emitter.end_rotation.value -= 180;
}

Emitter read_emitter(const Fields& root) {
  Emitter emitter{
      .max_particles = root.integer("maxParticles", 0, most_particles),
      .life = varied(root, "particleLifespan"),
      .spread = root.pair("sourcePositionVariancex", "sourcePositionVariancey"),
      .angle = varied(root, "angle"),
      .speed = varied(root, "speed"),
      .gravity = root.pair("gravityx", "gravityy"),
      .radial_acceleration = varied(root, "radialAcceleration", "radialAccelVariance"),
      .tangential_acceleration = varied(root, "tangentialAcceleration", "tangentialAccelVariance"),
      .start_size = varied(root, "startParticleSize"),
      .end_size = varied_end(root, "finishParticleSize"),
      .start_color = {color(root, "startColor"), color(root, "startColorVariance")},
      .end_color = {color(root, "finishColor"), color(root, "finishColorVariance")},
      .start_rotation = varied(root, "rotationStart"),
      .end_rotation = varied(root, "rotationEnd"),
      .faces_angle = root.flag("rotationIsDir")};
  // The file's rotations are clockwise, and its orbits start on the far side of their angle.
  emitter.start_rotation.value *= -1;
  emitter.end_rotation.value *= -1;
  if (root.integer("emitterType", 0, 1, 0) == 1) {
    emitter.orbit = {varied(root, "maxRadius"), varied_end(root, "minRadius"),
                     varied(root, "rotatePerSecond")};
    emitter.angle.value += 180;
  }
  if (root.real("yCoordFlipped") < 0) flip_motion(emitter);
  if (const float seconds = root.real("duration", unset); seconds >= 0) emitter.seconds = seconds;
  if (const float rate = root.real("emissionRate"); rate > 0) emitter.rate = rate;
  read_blend(root, emitter);
  return emitter;
}

}  // namespace

bool is_particle_file(const Value& tree) {
  return !tree["maxParticles"].is_null() || !tree["particleLifespan"].is_null();
}

ParticleFile read_particle_file(const Fields& root) {
  if (!is_particle_file(root.value()))
    root.fail("this is not a particle file: it has no \"maxParticles\"");
  ParticleFile file{read_emitter(root), {.name = root.text("textureFileName")}};
  // Most editors gzip the image and then encode it in base64, but either step may be left out.
  const std::string& copy = root["textureImageData"].text();
  const std::string bytes = decode_base64(copy).value_or(copy);
  if (bytes.empty()) return file;
  const auto image = image_kind(bytes).empty() ? inflate(bytes, largest_embedded_image) : bytes;
  file.image.embedded = Bytes{image.value_or("")};
  file.copy_is_damaged = !image;
  return file;
}

}  // namespace tumble
