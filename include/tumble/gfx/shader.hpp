#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <tumble/core/color.hpp>
#include <tumble/core/geometry.hpp>

namespace tumble {

/// A fragment shader for `Node::set_shader`, with the values of its uniforms. Copies of a shader
/// share those values. In the setters, an empty shader, or a uniform that the source does not
/// declare, is an `Error`.
///
/// The source is GLSL ES 3.00 without a `#version` line, and defines `vec4 effect(vec2 uv)`. `uv`
/// runs from 0 to 1 with y up, and alpha is straight. The node's opacity is applied to the result.
/// The source may use `image(uv)`, the colour that would be drawn without the shader;
/// `node_point()`, the pixel's position in the design pixels of the node that has the shader; and
/// `time`, the scene's time in seconds.
///
/// The source is compiled when it is first drawn. A mistake in it is then an `Error` whose message
/// begins `name:line:`.
class Shader {
 public:
  struct State;

  /// Makes an empty shader. A node that is given one uses its parent's shader.
  Shader() = default;
  /// Makes a shader from source code. `name` is used in error messages. It is an `Error` if the
  /// source has no `effect`, or more than four samplers.
  explicit Shader(std::string source, std::string name = "shader");

  /// Sets a uniform. A number sets a `float`, `int` or `bool`, a `Vec2` sets a `vec2`, and a colour
  /// sets a `vec3` or `vec4`. A value of the wrong size is an `Error`.
  void set(std::string_view uniform, float value) const;
  void set(std::string_view uniform, Vec2 value) const;
  void set(std::string_view uniform, Color value) const;
  /// Sets a vector or array uniform from its components. A count that does not suit the uniform's
  /// type is an `Error`.
  void set_numbers(std::string_view uniform, const std::vector<float>& values) const;
  /// Sets the image of a `sampler2D` uniform. A sampler holds a whole image, with premultiplied
  /// alpha and with y up as in `uv`. A uniform of another type is an `Error`.
  void set_image(std::string_view uniform, std::string image) const;
  /// Sets whether a sampler's image repeats outside 0 to 1, or is clamped to its edges. By default,
  /// an image from a file repeats and a camera's image does not.
  void set_repeat(std::string_view uniform, bool on) const;
  /// Defines or undefines a macro that the source tests with `#ifdef`. Each combination of features
  /// is compiled once. A name that is not in the source is an `Error`.
  void set_feature(std::string_view feature, bool on) const;

 private:
  friend State;
  std::shared_ptr<State> state_;
};

}  // namespace tumble
