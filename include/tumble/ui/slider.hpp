#pragma once

#include <tumble/ui/control.hpp>

namespace tumble {

struct SliderDef {
  float value = 0;
  float min = 0;
  float max = 1;
  /// Its values lie this far apart, from `min`. With 0 it has any, and a key moves it a twentieth.
  float step = 0;
  TUMBLE_NODE_POSITION;
  float width = 400;
  Color color = default_accent;
  Color ink = default_ink;
  /// Called as the player moves it.
  std::function<void(float value)> on_change{};
  TUMBLE_NODE_TRANSFORM;
  TUMBLE_NODE_PROPERTIES;
};

class Slider : public Control {
 public:
  static const NodeType node_type;

  float value() const;
  /// To the nearest value that it can have.
  void set_value(float value) const;
};

}  // namespace tumble
