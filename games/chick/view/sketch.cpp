#include "chick/view/sketch.hpp"

#include "chick/rules/attempt.hpp"
#include "chick/view/scenery.hpp"

namespace chick {

using tumble::Pointer;

Sketch::Sketch(Scene& scene, const Node& parent, tumble::Audio& audio, const Ink& ink)
    : scene_(scene), audio_(audio), ink_(scene, parent, ink), pencil_(add_pencil(scene, parent)) {
  end();
}

void Sketch::point(const Pointer& pointer, tumble::kit::Play& play) {
  const auto& attempt = static_cast<const ChickAttempt&>(play.attempt());
  const LevelBodies& level_bodies = attempt.level_bodies();
  if (!attempt.is_waiting()) return end();
  if (pointer.phase == Pointer::down && !nib_ &&
      level_bodies.area.grown(cell / 2).contains(pointer.at)) {
    nib_ = level_bodies.nib();
    pointer_ = pointer.id;
  }
  if (!nib_ || pointer.id != pointer_ || pointer.phase == Pointer::hover) return;
  if (pointer.phase == Pointer::cancel) return end();

  const float before = length();
  const bool was_dry = nib_->is_dry();
  const Vec2 at = level_bodies.area.nearest(pointer.at);
  nib_->head_for(level_bodies.world, at);
  if (nib_->is_dry() && !was_dry) audio_.play("chick/dry.ogg");
  if (length() > before && scene_.time() > last_scratch_ + 0.06) {
    last_scratch_ = scene_.time();
    audio_.play("chick/scratch.ogg", {.pitch = 0.8F + std::min(0.6F, (length() - before) / 40)});
  }
  if (pointer.phase != Pointer::up) return show(at);
  // The rules refuse a mere tap, so it does not use up the player's one line.
  if (play.apply(draw, values_of(nib_->points())) && length() > 0) audio_.play("chick/dry.ogg");
  end();
}

void Sketch::show(Vec2 pointer) {
  const std::vector<Vec2>& line = nib_.value().points();
  const Vec2 tip = line.empty() ? pointer : line.back();
  ink_.draw(line);
  pencil_.visible() ? pencil_.set_position(tip) : pencil_.teleport(tip);
  pencil_.set_visible(true);
  pencil_.set_opacity(nib_->is_dry() || line.empty() ? 0.4F : 1);
  leash_.remove();
  if (!nib_->is_waiting() || nib_->is_dry()) return;
  leash_ = add_dotted_line(scene_, pencil_.parent(), {tip, pointer}, look::red);
  leash_.set_z(effect_layer);
}

void Sketch::end() {
  nib_.reset();
  ink_.draw({});
  pencil_.set_visible(false);
  leash_.remove();
}

}  // namespace chick
