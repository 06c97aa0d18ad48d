#pragma once

#include "chick/view/birds.hpp"
#include "chick/view/gauge.hpp"
#include "chick/view/sketch.hpp"
#include "look/motion_sounds.hpp"

namespace chick {

/// Shows a level of the chick game as it is played, and plays its sounds.
class LevelView : public tumble::kit::View {
 public:
  LevelView(tumble::Audio& audio, const tumble::kit::ViewDef& def, const Ink& ink);

  void show(std::span<const PiecePose> poses) override;
  void react(const tumble::Event& event) override;
  void point(const tumble::Pointer& pointer, tumble::kit::Play& play) override {
    sketch_.point(pointer, play);
  }

 private:
  void show_piece(std::size_t index, const PiecePose& pose, bool started);
  void listen_to_motion(std::span<const PiecePose> poses);
  void show_line(const PiecePose& pose);
  void sound(const tumble::Event& event, const char* name, float pitch = 1, float volume = 1);

  tumble::Audio& audio_;
  Scene& scene_;
  const Level& level_;
  Node parent_;
  /// `kinds_` and `nodes_` have one entry for each piece.
  std::vector<Kind> kinds_;
  std::vector<Node> nodes_;
  std::map<std::size_t, ChickView> chicks_;
  std::vector<EnemyView> enemies_;
  Sketch sketch_;
  Gauge gauge_;
  /// The node that follows the body of the drawn line.
  Node line_;
  InkLayer ink_;
  bool has_line_ = false;
  tumble::Particles feathers_;
  tumble::Particles dust_;
  /// The time and event type of the last sound, so that a crowd plays a sound only once in a tick.
  std::pair<double, int> last_sound_{-1, 0};
  /// One for each piece, and then one for the line.
  std::vector<look::Motion> motions_{level_.pieces.size() + 1};
  look::MotionSound rolling_{scene_, look::roll_sound, 450};
  look::MotionSound scraping_{scene_, look::scrape_sound, 400};
};

}  // namespace chick
