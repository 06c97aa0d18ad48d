#pragma once

#include <map>
#include <string>

#include "gfx/draw_plan.hpp"
#include "gfx/gl.hpp"

namespace tumble::gfx {

/// The cache of shader programs. It compiles a variant of the quad shader for each game shader,
/// number of masks and `DrawPlan` that it meets.
class Programs {
 public:
  Programs(const Gl& gl, bool gles);

  /// Makes the call's program current and sets its uniforms. A game's samplers are given the units
  /// from `textures_per_call` on, in the order in which it declares them.
  void use(const DrawCall& call, const DrawPlan& plan, Vec2 target_pixels, bool to_texture);

 private:
  struct Program {
    unsigned name = 0;
    std::map<std::string, int, std::less<>> locations{};
  };

  /// Compiles one shader stage. On failure it returns 0, and puts the driver's message in `log`.
  unsigned compile(unsigned stage, const std::string& text, std::string& log) const;
  Program link(const Shader::State* shader, std::size_t masks, const DrawPlan& plan,
               bool square) const;
  int location(Program& program, std::string_view uniform) const;
  void set_own_uniforms(Program& program, const Material& material) const;

  const Gl& gl_;
  std::string version_;
  /// The programs by their variant's number, and then by the text of the game's shader.
  std::map<std::size_t, std::map<std::string, Program, std::less<>>> programs_;
};

}  // namespace tumble::gfx
