#include "rope/view/level_view.hpp"

#include <tumble/core/format.hpp>

#include "look/effects.hpp"
#include "rope/view/scenery.hpp"
#include "toys/view/toy_nodes.hpp"

namespace rope {
namespace {

tumble::Particles add_bits(Scene& scene, const Node& parent, const char* art, float size,
                           float fall) {
  return scene.particles({.emitter = {.max_particles = 120,
                                      .rate = 0,
                                      .life = {0.6F, 0.15F},
                                      .speed = {260, 130},
                                      .gravity = {0, -fall},
                                      .start_size = {size, size / 3},
                                      .start_rotation = {0, 180},
                                      .end_rotation = {0, 360}},
                          .image = image_of(art),
                          .z = effect_layer,
                          .parent = parent});
}

float pan_of(Vec2 at) { return look::pan_at(at.x / (columns * cell)); }

}  // namespace

LevelView::LevelView(tumble::Audio& audio, const tumble::kit::ViewDef& def)
    : audio_(audio),
      scene_(def.scene),
      level_(def.level),
      parent_(def.parent),
      motions_(level_.pieces.size()),
      rope_nodes_(scene_, parent_, level_),
      fingers_(scene_, parent_, level_, rope_nodes_),
      crumbs_(add_bits(scene_, parent_, "crumb", 22, 1300)),
      sparks_(add_bits(scene_, parent_, "star", 48, 300)) {
  for (const Piece& piece : level_.pieces) {
    kinds_.push_back(kind_of(piece));
    nodes_.push_back(add_piece(scene_, parent_, piece));
    if (kinds_.back() == Kind::mouth) creature_.emplace(scene_, parent_, center_of(piece));
  }
}

void LevelView::show(std::span<const PiecePose> poses) {
  rope_nodes_.show(poses);
  fingers_.fade_trails();
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    const Kind kind = kinds_[i];
    if (kind == Kind::star || kind == Kind::bubble || kind == Kind::grab || kind == Kind::glass)
      nodes_[i].set_visible(poses[i].state == present);
    if (kind == Kind::crate) nodes_[i].set_position(poses[i].at);
    if (kind == Kind::spikes || kind == Kind::seesaw || kind == Kind::crate)
      nodes_[i].set_rotation(poses[i].rotation);
    if (kind == Kind::mouth && creature_)
      creature_->show(static_cast<Mood>(poses[i].state), rope_nodes_.candy_at());
  }
  listen_to_motion(poses);
}

void LevelView::listen_to_motion(std::span<const PiecePose> poses) {
  bool is_candy_tied = false;
  for (std::size_t i = 0; i < kinds_.size(); ++i)
    is_candy_tied |= holds_rope(kinds_[i]) && poses[i].lines.size() == 1;
  for (std::size_t i = 0; i < kinds_.size(); ++i) {
    const Kind kind = kinds_[i];
    if (kind != Kind::candy && kind != Kind::weight && kind != Kind::crate) continue;
    const Vec2 at = poses[i].at;
    motions_[i].follow(at, gravity);
    const bool is_afloat =
        poses[i].state == in_bubble || std::ranges::any_of(level_.pieces, [at](const Piece& piece) {
          return piece.type == "water" && area_of(piece).grown(cell / 2).contains(at);
        });
    if (is_afloat) continue;
    if (kind == Kind::candy ? is_candy_tied : poses[i].lines.size() == 1)
      swinging_.hear(motions_[i].speed(), pan_of(at));
    else
      (kind == Kind::crate ? scraping_ : rolling_).hear(motions_[i].speed_in_contact(), pan_of(at));
  }
  for (look::MotionSound* each : {&rolling_, &scraping_, &swinging_}) each->tick();
}

void LevelView::react(const tumble::Event& event) {
  const auto index = static_cast<std::size_t>(std::max(0, event.piece));
  const auto value = static_cast<float>(event.value);
  switch (static_cast<EventType>(event.type)) {
    case EventType::cut: crumbs_.burst(4, event.at, look::orange); return sound(event, "snip");
    case EventType::grabbed: ring(event.at, look::blue, 60); return sound(event, "grab");
    case EventType::starred:
      sparks_.burst(8, event.at, look::yellow);
      ring(event.at, look::yellow, 70);
      return sound(event, "star", 0.875F + value / 8);
    case EventType::bubbled: rope_nodes_.jolt(); return sound(event, "bubble");
    case EventType::popped:
      crumbs_.burst(8, event.at, look::blue);
      ring(event.at, look::blue, 85);
      return sound(event, "pop");
    case EventType::puffed:
      look::squash(nodes_[index], {1.15F, 0.6F}, 0.5F);
      blow(level_.pieces[index]);
      return sound(event, "puff");
    case EventType::bounced:
      look::squash(nodes_[index], {1.12F, 0.45F}, 0.5F);
      rope_nodes_.jolt();
      return void(audio_.play("rope/boing.ogg", look::impact(0.7F * value, pan_of(event.at))));
    case EventType::bumped:
      rope_nodes_.jolt();
      return void(audio_.play("rope/bump.ogg", look::impact(value, pan_of(event.at))));
    case EventType::knocked:
      return void(audio_.play("rope/knock.ogg", look::impact(value, pan_of(event.at))));
    case EventType::cracked:
      toys::add_splinters(scene_, nodes_[index], level_.pieces[index],
                          area_of(level_.pieces[index]));
      return void(audio_.play("look/crack.ogg", {.pan = pan_of(event.at)}));
    case EventType::splashed:
      crumbs_.burst(std::min(14, event.value / 60), event.at, look::blue);
      return void(audio_.play("look/splash.ogg", look::impact(value, pan_of(event.at))));
    case EventType::ported:
      look::squash(nodes_[index], {1.3F, 1.3F}, 0.5F);
      ring(event.at, color_of_portal(level_.pieces[index]), 80);
      return sound(event, "portal", 1, 0.5F);
    case EventType::eaten:
      crumbs_.burst(7, center_of(level_.pieces[index]), look::red);
      return sound(event, "chew");
    case EventType::smashed:
      crumbs_.burst(14, event.at, look::red);
      crumbs_.burst(6, event.at, look::white);
      sound(event, "smash");
      [[fallthrough]];
    case EventType::fell: return sound(event, "sad");
  }
}

void LevelView::sound(const tumble::Event& event, const char* name, float pitch, float volume) {
  audio_.play(tumble::formatted("rope/{}.ogg", name), {volume, pitch, pan_of(event.at)});
}

void LevelView::ring(Vec2 at, Color color, float radius) {
  const Node ring = scene_.circle({.at = at,
                                   .radius = radius,
                                   .color = tumble::transparent,
                                   .outline = {color, 6},
                                   .z = effect_layer,
                                   .parent = parent_});
  look::ripple(ring, 1);
}

void LevelView::blow(const Piece& puff) {
  scene_
      .particles({.emitter = {.max_particles = 6,
                              .rate = 0,
                              .life = {0.45F, 0.08F},
                              .spread = {10, 22},
                              .angle = {0, 10},
                              .speed = {760, 200},
                              .start_size = {44, 10},
                              .end_size = tumble::Varied{76}},
                  .image = image_of("gust"),
                  .at = center_of(puff),
                  .rotation = static_cast<float>(puff.turn),
                  .attached = true,
                  .remove_when_done = true,
                  .z = effect_layer,
                  .parent = parent_})
      .burst(6, {55, 0}, look::blue);
}

}  // namespace rope
