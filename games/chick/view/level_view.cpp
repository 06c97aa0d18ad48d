#include "chick/view/level_view.hpp"

#include <tumble/core/format.hpp>

#include "chick/view/scenery.hpp"
#include "look/effects.hpp"
#include "toys/view/toy_nodes.hpp"

namespace chick {
namespace {

float pan_of(Vec2 at) { return look::pan_at(at.x / (columns * cell)); }

}  // namespace

LevelView::LevelView(tumble::Audio& audio, const tumble::kit::ViewDef& def, const Ink& ink)
    : audio_(audio),
      scene_(def.scene),
      level_(def.level),
      parent_(def.parent),
      sketch_(scene_, parent_, audio, ink),
      gauge_(scene_, parent_, level_, ink.color == look::white ? look::blue : ink.color),
      line_(scene_.group({.tag = "line", .z = line_layer, .parent = parent_})),
      ink_(scene_, line_, ink),
      feathers_(scene_.particles({.emitter = {.max_particles = 200,
                                              .rate = 0,
                                              .life = {0.8F, 0.2F},
                                              .speed = {170, 110},
                                              .gravity = {0, -260},
                                              .start_size = {26, 8},
                                              .start_rotation = {0, 180},
                                              .end_rotation = {0, 360}},
                                  .image = image_of("feather"),
                                  .z = effect_layer,
                                  .parent = parent_})),
      dust_(scene_.particles({.emitter = {.max_particles = 200,
                                          .rate = 0,
                                          .life = {0.35F, 0.1F},
                                          .angle = {90, 75},
                                          .speed = {190, 90},
                                          .gravity = {0, -600},
                                          .start_size = {18, 6}},
                              .z = effect_layer,
                              .parent = parent_})) {
  for (const Piece& piece : level_.pieces) {
    kinds_.push_back(kind_of(piece));
    if (kinds_.back() == Kind::chick)
      chicks_.try_emplace(nodes_.size(), scene_, parent_, start_of(piece));
    nodes_.push_back(add_piece(scene_, parent_, piece, level_));
  }
  add_ground_edges(scene_, parent_, level_);
  add_depths(scene_, parent_, level_);
}

void LevelView::show(std::span<const PiecePose> poses) {
  const PiecePose& line = poses[kinds_.size()];
  for (std::size_t i = 0; i < kinds_.size(); ++i) show_piece(i, poses[i], !line.lines.empty());
  show_line(line);
  const std::span<const PiecePose> enemies = poses.subspan(kinds_.size() + 1);
  while (enemies_.size() < enemies.size()) enemies_.emplace_back(scene_, parent_);
  for (std::size_t i = 0; i < enemies_.size(); ++i)
    i < enemies.size() ? enemies_[i].show(enemies[i]) : enemies_[i].hide();
  listen_to_motion(poses);
}

void LevelView::listen_to_motion(std::span<const PiecePose> poses) {
  for (std::size_t i = 0; i < motions_.size(); ++i) {
    motions_[i].follow(poses[i].at, gravity);
    const bool rolls =
        i < kinds_.size() && (kinds_[i] == Kind::boulder || kinds_[i] == Kind::chick);
    (rolls ? rolling_ : scraping_).hear(motions_[i].speed_in_contact(), pan_of(poses[i].at));
  }
  rolling_.tick();
  scraping_.tick();
}

void LevelView::show_piece(std::size_t index, const PiecePose& pose, bool started) {
  const Node& node = nodes_[index];
  switch (kinds_[index]) {
    case Kind::chick: return chicks_.at(index).show(pose);
    case Kind::guide: return node.set_visible(!started);
    case Kind::saw:
      // A saw turns slowly, just for show, until the simulation starts.
      if (started) return node.set_rotation(pose.rotation);
      return node.set_rotation(std::fmod(node.rotation(), 360.0F) +
                               (level_.pieces[index].flip ? 1.5F : -1.5F));
    case Kind::boulder: {
      // A boulder trembles more and more before it falls.
      const float tremble = pose.amount > 0 ? 4 / (1 + 2 * pose.amount) : started ? 0 : 1;
      const auto phase = static_cast<float>(std::fmod(scene_.time() * 2400, 360));
      node.set_position(pose.at);
      return node.set_rotation(pose.rotation + tremble * tumble::direction(phase).y);
    }
    case Kind::glass: return node.set_visible(pose.state != broken);
    case Kind::seesaw:
    case Kind::crate: node.set_position(pose.at); return node.set_rotation(pose.rotation);
    default: return;
  }
}

void LevelView::show_line(const PiecePose& pose) {
  const bool was_shown = std::exchange(has_line_, !pose.lines.empty());
  if (pose.lines.empty()) {
    ink_.draw({});
    return gauge_.show_ink(sketch_.length());
  }
  gauge_.show_clock(pose.amount);
  was_shown ? line_.set_position(pose.at) : line_.teleport(pose.at);
  line_.set_rotation(pose.rotation);
  if (was_shown) return;
  // Use the coordinates in which the line was drawn, so that the ink's pattern does not shift.
  std::vector<Vec2> points = pose.lines[0];
  for (Vec2& point : points) point += pose.at;
  ink_.node().teleport(-pose.at);
  ink_.draw(points);
}

void LevelView::react(const tumble::Event& event) {
  const auto value = static_cast<float>(event.value);
  switch (static_cast<EventType>(event.type)) {
    case EventType::drawn: return sound(event, "drop");
    case EventType::emerged: return sound(event, "emerge");
    case EventType::shoved:
      dust_.burst(3, event.at, look::purple);
      return sound(event, "peck", 0.85F + std::fmod(std::abs(event.at.x), 30.0F) / 100, 0.7F);
    case EventType::thudded: {
      const tumble::SoundDef blow = look::impact(value, 0);
      dust_.burst(5, event.at, look::pencil);
      return sound(event, "thud", blow.pitch, blow.volume);
    }
    case EventType::cracked: {
      const auto pane = static_cast<std::size_t>(event.piece);
      toys::add_splinters(scene_, nodes_[pane], level_.pieces[pane], area_of(level_.pieces[pane]));
      return void(audio_.play("look/crack.ogg", {.pan = pan_of(event.at)}));
    }
    case EventType::counted: return sound(event, "clock", value <= 3 ? 1.5F : 1);
    case EventType::splashed:
      dust_.burst(20, event.at, look::blue);
      audio_.play("look/splash.ogg", {.pan = pan_of(event.at)});
      [[fallthrough]];
    case EventType::hurt:
    case EventType::fell: feathers_.burst(9, event.at, look::yellow); return sound(event, "hurt");
    case EventType::vanished: feathers_.burst(4, event.at, look::ink); return sound(event, "poof");
    case EventType::saved:
      for (const Color color : {look::red, look::green, look::blue})
        feathers_.burst(4, event.at + Vec2{0, 40}, color);
      return sound(event, "cheer");
  }
}

void LevelView::sound(const tumble::Event& event, const char* name, float pitch, float volume) {
  const std::pair now{scene_.time(), event.type};
  const bool is_loss = event.piece >= 0 && static_cast<EventType>(event.type) != EventType::emerged;
  if (std::exchange(last_sound_, now) == now && !is_loss) return;
  audio_.play(tumble::formatted("chick/{}.ogg", name), {volume, pitch, pan_of(event.at)});
}

}  // namespace chick
