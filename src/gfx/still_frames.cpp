#include "gfx/still_frames.hpp"

#include <utility>

#include "gfx/shader_state.hpp"

namespace tumble::gfx {
namespace {

/// A frame with more quads than this, apart from recordings, is not worth copying.
constexpr std::size_t most_compared_quads = 16384;

/// Returns a number that rises when any texture or shader of the call changes.
std::uint32_t revisions_of(const DrawCall& call) {
  std::uint32_t sum = 0;
  for (const auto& texture : call.textures) sum += texture->revision;
  if (!call.material.shader) return sum;
  for (const auto& uniform : call.material.shader->uniforms)
    sum += uniform.texture ? uniform.texture->revision : 0;
  return sum + call.material.shader->revision;
}

}  // namespace

void StillFrames::begin(Target& target, bool shows_last) {
  target_ = &target;
  is_holding_ = shows_last && is_comparable_;
  is_comparable_ = true;
  last_count_ = std::exchange(next_, 0);
  quads_ = 0;
}

bool StillFrames::end() {
  if (next_ != last_count_) send_held_steps();
  // The steps that are left over must not keep textures alive.
  for (std::size_t i = next_; i < last_count_; ++i) {
    steps_[i].recording = nullptr;
    steps_[i].textures.clear();
    steps_[i].material = {};
  }
  return !is_holding_;
}

void StillFrames::send_held_steps() {
  if (!std::exchange(is_holding_, false)) return;
  for (const Step& step : std::span{steps_}.first(next_)) {
    if (step.color) {
      target_->clear(step.clip, *step.color);
    } else {
      target_->draw({step.recording ? step.recording->quads : step.quads, step.textures, step.clip,
                     step.masks, step.material, step.modes, step.recording});
    }
  }
}

bool StillFrames::holds(const DrawCall& call, std::optional<Color> color) {
  const std::span<const Quad> quads = call.recording ? std::span<const Quad>{} : call.quads;
  quads_ += quads.size();
  if (quads_ > most_compared_quads) is_comparable_ = false;
  if (!is_comparable_) {
    send_held_steps();
    return false;
  }
  const std::uint32_t revisions = revisions_of(call);
  if (next_ == steps_.size()) steps_.emplace_back();
  Step& step = steps_[next_];
  const auto same = [](const auto& a, const auto& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end());
  };
  if (!is_holding_ || next_ >= last_count_ || step.color != color || step.clip != call.clip ||
      step.recording != call.recording || step.revisions != revisions ||
      step.material != call.material || !same(step.textures, call.textures) ||
      !same(step.masks, call.masks) || !same(step.quads, quads)) {
    send_held_steps();
    step.color = color;
    step.clip = call.clip;
    step.recording = call.recording;
    step.quads.assign(quads.begin(), quads.end());
    step.textures.assign(call.textures.begin(), call.textures.end());
    step.revisions = revisions;
    step.masks.assign(call.masks.begin(), call.masks.end());
    step.material = call.material;
    step.modes = call.modes;
  }
  ++next_;
  return is_holding_;
}

void StillFrames::clear(Rect area, Color color) {
  if (!holds({{}, {}, area, {}, {}}, color)) target_->clear(area, color);
}

void StillFrames::draw(const DrawCall& call) {
  if (!holds(call, {})) target_->draw(call);
}

// What is drawn on a texture may build on what it held, so that the same steps give a new picture.
void StillFrames::aim(const Texture* texture) {
  is_comparable_ = false;
  send_held_steps();
  target_->aim(texture);
}

}  // namespace tumble::gfx
