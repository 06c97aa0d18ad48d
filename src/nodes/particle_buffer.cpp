#include "nodes/particle_buffer.hpp"

#include <tumble/core/time.hpp>

#include "core/wide.hpp"
#include "nodes/drawing.hpp"

namespace tumble {
namespace {

constexpr std::size_t most = gfx::Placements::most;

/// Interpolates two packed colours, two channels at a time, without the rounding and range checks
/// of `lerp`.
std::uint32_t mixed(std::uint32_t from, std::uint32_t to, float share) {
  constexpr std::uint32_t alternate = 0x00ff00ff;
  const auto weight = static_cast<std::uint32_t>(static_cast<int>(share * 256));
  const auto pair = [weight](std::uint32_t a, std::uint32_t b) {
    return ((a & alternate) * (256 - weight) + (b & alternate) * weight) & ~alternate;
  };
  return pair(from, to) >> 8U | pair(from >> 8U, to >> 8U);
}

}  // namespace

void ParticleBuffer::Block::set(std::size_t i, const Particle& particle, float lived) {
  age[i] = lived;
  life[i] = particle.life;
  home.set(i, particle.home);
  offset.set(i, particle.offset);
  velocity.set(i, particle.velocity);
  push.set(i, particle.push);
  size.set(i, particle.size);
  rotation.set(i, particle.rotation);
  color[0][i] = std::bit_cast<std::uint32_t>(particle.color[0]);
  color[1][i] = std::bit_cast<std::uint32_t>(particle.color[1]);
}

Particle ParticleBuffer::Block::at(std::size_t i) const {
  return {home[i],     offset[i],
          velocity[i], push[i],
          life[i],     size[i],
          rotation[i], {std::bit_cast<Color>(color[0][i]), std::bit_cast<Color>(color[1][i])}};
}

ParticleBuffer::ParticleBuffer(const Emitter& emitter)
    : gravity_(emitter.gravity), orbits_(emitter.orbit.has_value()) {}

void ParticleBuffer::add(const Particle& particle, float age) {
  if (particle.life <= age) return;
  if (blocks_.empty() || blocks_.back()->count == most) {
    if (spare_.empty()) spare_.push_back(std::make_unique<Block>());
    blocks_.push_back(std::move(spare_.back()));
    spare_.pop_back();
  }
  is_pushed_ = is_pushed_ || particle.push != Vec2{};
  is_turned_ = is_turned_ || particle.rotation != Vec2{};
  Block& block = *blocks_.back();
  block.set(block.count++, particle, 0);
  move(block, block.count - 1, age);
  ++size_;
}

void ParticleBuffer::move(Block& block, std::size_t first, float seconds) const {
  const std::size_t end = block.count;
  for (std::size_t i = first; i < end; ++i) block.age[i] += seconds;
  if (orbits_) return;
  for (std::size_t i = first; is_pushed_ && i < end; ++i) {
    const Vec2 outward = normalized(block.offset[i]);
    const Vec2 push = outward * block.push.x[i] + perpendicular(outward) * block.push.y[i];
    block.velocity.set(i, block.velocity[i] + push * seconds);
  }
  const Vec2 fall = gravity_ * seconds;
  for (std::size_t i = first; i < end; ++i) {
    block.velocity.set(i, block.velocity[i] + fall);
    block.offset.set(i, block.offset[i] + block.velocity[i] * seconds);
  }
}

TUMBLE_AVX2_CLONES void ParticleBuffer::tick() {
  std::size_t kept = 0;
  size_ = 0;
  for (std::unique_ptr<Block>& block : blocks_) {
    move(*block, 0, tick_seconds);
    const std::size_t count = block->count;
    unsigned living = 0;
    for (std::size_t i = 0; i < count; ++i) living += block->age[i] < block->life[i] ? 1 : 0;
    size_ += static_cast<int>(living);
    const bool joins = living == 0 || (kept > 0 && blocks_[kept - 1]->count + living <= most);
    if (joins || living < count) {
      Block& into = joins && kept > 0 ? *blocks_[kept - 1] : *block;
      block->count = 0;
      for (std::size_t i = 0; i < count; ++i) {
        if (block->age[i] < block->life[i]) into.set(into.count++, block->at(i), block->age[i]);
      }
    }
    joins ? spare_.push_back(std::move(block)) : block.swap(blocks_[kept++]);
  }
  blocks_.resize(kept);
}

void ParticleBuffer::draw(const DrawContext& context, const Transform& homes,
                          const Picture& picture) const {
  for (const auto& block : blocks_) draw_block(*block, context, homes, picture);
}

TUMBLE_AVX2_CLONES void ParticleBuffer::draw_block(const Block& block, const DrawContext& context,
                                                   const Transform& homes,
                                                   const Picture& picture) const {
  const std::size_t count = block.count;
  const float back = (1 - context.between) * tick_seconds;
  Floats shares;
  Pairs offsets;
  Pairs axes;
  std::array<std::uint32_t, most> colors;
  for (std::size_t i = 0; i < count; ++i) {
    const float ago = block.age[i] < back ? block.age[i] : back;
    shares[i] = (block.age[i] - ago) / block.life[i];
    offsets.set(i, block.offset[i] - block.velocity[i] * ago);
    axes.set(i, {lerp(block.size.x[i], block.size.y[i], shares[i]), 0});
    colors[i] = mixed(block.color[0][i], block.color[1][i], shares[i]);
  }
  for (std::size_t i = 0; orbits_ && i < count; ++i) {
    const float angle = block.velocity.x[i] + block.velocity.y[i] * shares[i] * block.life[i];
    offsets.set(i, quick_direction(angle) * lerp(block.push.x[i], block.push.y[i], shares[i]));
  }
  for (std::size_t i = 0; is_turned_ && i < count; ++i) {
    const float angle = lerp(block.rotation.x[i], block.rotation.y[i], shares[i]);
    axes.set(i, quick_direction(angle) * axes.x[i]);
  }
  if (context.tint != Color{}) {
    for (std::size_t i = 0; i < count; ++i)
      colors[i] =
          std::bit_cast<std::uint32_t>(multiplied(std::bit_cast<Color>(colors[i]), context.tint));
  }

  const gfx::Quad usual = picture.quad({}, {-0.5F, -0.5F}, {1, 1}, {});
  const Transform own = context.to_pixels;
  const Transform from = homes;
  gfx::Placements placed;
  for (std::size_t i = 0; i < count; ++i) {
    const Transform each{own.vector(axes[i]), own.vector(perpendicular(axes[i])),
                         from.point(block.home[i]) + own.vector(offsets[i])};
    placed.set(i, each, usual);
  }
  context.painter.batch.add_copies(usual, picture.texture.get(), placed, count, colors.data());
}

}  // namespace tumble
