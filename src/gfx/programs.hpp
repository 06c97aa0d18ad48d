#pragma once

#include <map>
#include <string>

#include "gfx/batch.hpp"
#include "gfx/gl.hpp"

namespace tumble::gfx {

/// The cache of shader programs. It compiles a variant of the quad shader for each game shader,
/// number of masks and kind of quads that it meets.
class Programs {
 public:
  Programs(const Gl& gl, bool gles);

  /// Makes the call's program current and sets its uniforms. A game's samplers are given the units
  /// from `textures_per_call` on, in the order in which it declares them.
  void use(const DrawCall& call, Vec2 target_pixels);

 private:
  /// The kinds of draw call that have a specialised shader. A shader that need not test each quad's
  /// mode does far less for each pixel.
  enum Quads { any, sprites_of_one_texture, boxes };
  struct Program {
    unsigned name = 0;
    std::map<std::string, int, std::less<>> locations{};
  };

  /// Compiles one shader stage. On failure it returns 0, and puts the driver's message in `log`.
  unsigned compile(unsigned stage, const std::string& text, std::string& log) const;
  Program link(const Shader::State* shader, std::size_t masks, Quads quads, bool square) const;
  int location(Program& program, std::string_view uniform) const;
  void set_own_uniforms(Program& program, const Material& material) const;

  const Gl& gl_;
  std::string version_;
  std::array<std::map<std::string, Program, std::less<>>, 6 * (most_masks + 1)> programs_;
};

}  // namespace tumble::gfx
