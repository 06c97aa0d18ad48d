#pragma once

#include <vector>

#include <tumble/formats/emitter.hpp>

#include "assets/picture.hpp"
#include "nodes/drawable.hpp"

namespace tumble {

/// One particle at its birth.
struct Particle {
  /// Where it was born: from the root, or if it is attached, from the node.
  Vec2 home{};
  /// From there, along the node's axes.
  Vec2 offset{};
  /// In an orbit, these are its first angle and its spin,
  Vec2 velocity{};
  /// and these, which are otherwise radial and tangential, its first and last radius.
  Vec2 push{};
  float life = 0;
  /// Each is a start and an end.
  Vec2 size{};
  Vec2 rotation{};
  std::array<Color, 2> color{};
};

/// An emitter's living particles, oldest first. They are kept in blocks, with an array to each of
/// their numbers, so that the loops over them vectorise.
class ParticleBuffer {
 public:
  explicit ParticleBuffer(const Emitter& emitter);

  int size() const { return size_; }
  /// It has already lived for `age` seconds.
  void add(const Particle& particle, float age);
  void tick();
  void draw(const DrawContext& context, const Transform& homes, const Picture& picture) const;

 private:
  using Floats = std::array<float, gfx::Placements::most>;
  struct Pairs {
    Vec2 operator[](std::size_t i) const { return {x[i], y[i]}; }
    void set(std::size_t i, Vec2 to) {
      x[i] = to.x;
      y[i] = to.y;
    }
    Floats x;
    Floats y;
  };
  struct alignas(32) Block {
    void set(std::size_t i, const Particle& particle, float lived);
    Particle at(std::size_t i) const;

    std::size_t count;
    Floats age, life;
    Pairs home, offset, velocity, push, size, rotation;
    /// As bits, for a loop over `Color`s does not vectorise.
    std::array<std::array<std::uint32_t, gfx::Placements::most>, 2> color;
  };

  void move(Block& block, std::size_t first, float seconds) const;
  void draw_block(const Block& block, const DrawContext& context, const Transform& homes,
                  const Picture& picture) const;

  Vec2 gravity_;
  bool orbits_;
  /// Whether any particle has needed that work.
  bool is_pushed_ = false;
  bool is_turned_ = false;
  /// Any two neighbours hold more than one could, once a tick is over.
  std::vector<std::unique_ptr<Block>> blocks_;
  std::vector<std::unique_ptr<Block>> spare_;
  int size_ = 0;
};

}  // namespace tumble
