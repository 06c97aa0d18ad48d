#pragma once

#include <set>

#include <tumble/gfx/shader.hpp>

#include "gfx/texture.hpp"

namespace tumble {

struct Shader::State {
  static constexpr std::size_t most_images = 4;

  struct Uniform {
    std::string name;
    std::string type;
    bool is_array = false;
    /// 0 for a sampler, or a type that cannot be set.
    int components = 0;
    std::vector<float> values{};
    std::string image{};
    /// Unset until the game chooses.
    std::optional<bool> repeats{};
    /// Of that image. Whoever draws with the shader finds it.
    std::shared_ptr<const gfx::Texture> texture{};
  };

  static const std::shared_ptr<State>& of(const Shader& shader) { return shader.state_; }

  std::string name;
  std::string source;
  std::vector<Uniform> uniforms{};
  std::set<std::string, std::less<>> features{};
  /// The source after its features' macros, numbered from its own first line.
  std::string text{};
  /// If so, two nodes that have it cannot share a draw call.
  bool asks_node_point = false;
};

}  // namespace tumble
