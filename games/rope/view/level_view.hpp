#pragma once

#include "look/motion_sounds.hpp"
#include "rope/view/creature.hpp"
#include "rope/view/touch_input.hpp"

namespace rope {

/// Shows a level of the rope game as it is played, and plays its sounds.
class LevelView : public tumble::kit::View {
 public:
  LevelView(tumble::Audio& audio, const tumble::kit::ViewDef& def);

  void show(std::span<const PiecePose> poses) override;
  void react(const tumble::Event& event) override;
  void point(const tumble::Pointer& pointer, tumble::kit::Play& play) override {
    fingers_.point(pointer, play);
  }

 private:
  void sound(const tumble::Event& event, const char* name, float pitch = 1, float volume = 1);
  void listen_to_motion(std::span<const PiecePose> poses);
  void ring(Vec2 at, Color color, float radius);
  void blow(const Piece& puff);

  tumble::Audio& audio_;
  Scene& scene_;
  const tumble::Level& level_;
  Node parent_;
  /// These three have one entry for each piece.
  std::vector<Kind> kinds_;
  std::vector<Node> nodes_;
  std::vector<look::Motion> motions_;
  std::optional<Creature> creature_;
  RopeNodes rope_nodes_;
  TouchInput fingers_;
  tumble::Particles crumbs_;
  tumble::Particles sparks_;
  look::MotionSound rolling_{scene_, look::roll_sound, 600};
  look::MotionSound scraping_{scene_, look::scrape_sound, 400};
  look::MotionSound swinging_{scene_, look::swish_sound, 900};
};

}  // namespace rope
