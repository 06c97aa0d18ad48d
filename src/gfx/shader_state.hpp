#pragma once

#include <set>

#include <tumble/gfx/shader.hpp>

#include "gfx/texture.hpp"

namespace tumble {

/// The implementation of `Shader`: its source, its features and the values of its uniforms.
struct Shader::State {
  static constexpr std::size_t most_images = 4;

  struct Uniform {
    std::string name;
    std::string type;
    bool is_array = false;
    /// The numbers in one value of the type. It is 0 for a sampler, or a type that cannot be set.
    int components = 0;
    std::vector<float> values{};
    std::string image{};
    /// Whether a sampler wraps round. It is unset until the game calls `set_repeat`.
    std::optional<bool> repeats{};
    /// The texture of `image`. The code that draws with the shader loads it.
    std::shared_ptr<const gfx::Texture> texture{};
  };

  static const std::shared_ptr<State>& of(const Shader& shader) { return shader.state_; }

  std::string name;
  const std::string source;
  /// The words and marks of `source`.
  std::vector<std::string_view> words{};
  std::vector<Uniform> uniforms{};
  std::set<std::string, std::less<>> features{};
  /// The text to compile: a `#define` for each feature, then the source with its own line numbers.
  std::string text{};
  /// Whether the source uses `node_point`. If so, two nodes with this shader cannot share a draw
  /// call.
  bool asks_node_point = false;
  bool asks_time = false;
  /// This rises whenever a uniform or a feature changes.
  std::uint32_t revision = 0;
};

}  // namespace tumble
