#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <tumble/core/color.hpp>
#include <tumble/core/geometry.hpp>

namespace tumble {

/// A fragment shader for `Node::set_shader`, with its uniforms' values. Copies share them.
///
/// The source is GLSL ES 3.00 without a `#version`, and defines `vec4 effect(vec2 uv)`. It may use
/// `image(uv)`, the colour that would be drawn without it; `node_point()`, where the pixel is from
/// the node that has the shader, in its design pixels; and `time`, the scene's seconds. `uv`
/// runs from 0 to 1 with y up, and alpha is straight. The node's opacity is applied to the result.
/// It is compiled when first drawn, and a mistake is then an `Error` that begins `name:line:`.
class Shader {
 public:
  struct State;

  /// No shader.
  Shader() = default;
  explicit Shader(std::string source, std::string name = "shader");

  /// A name that the source does not declare, or a value of the wrong size, is an `Error`. A number
  /// also sets an `int` or `bool`, and a colour a `vec3` or `vec4`.
  void set(std::string_view uniform, float value) const;
  void set(std::string_view uniform, Vec2 value) const;
  void set(std::string_view uniform, Color value) const;
  /// For any vector or array.
  void set_numbers(std::string_view uniform, const std::vector<float>& values) const;
  /// For up to four `sampler2D`s. They hold whole images, premultiplied, with y up as in `uv`.
  void set_image(std::string_view uniform, std::string image) const;
  /// Whether a sampler's image repeats outside 0 to 1, or its edges stretch on. Unless this is
  /// called, a file's image repeats and a camera's does not.
  void set_repeat(std::string_view uniform, bool on) const;
  /// Defines a macro that the source tests with `#ifdef`. Each combination is compiled once.
  void set_feature(std::string_view feature, bool on) const;

 private:
  friend State;
  std::shared_ptr<State> state_;
};

}  // namespace tumble
