#include "gfx/programs.hpp"

#include <numeric>

#include <tumble/core/error.hpp>

#include "core/names.hpp"
#include "gfx/quad_shader.hpp"
#include "gfx/shader_state.hpp"

namespace tumble::gfx {
namespace {

constexpr const char* es_version = "#version 300 es\nprecision highp float;\n";

/// Rewrites a driver's first error to begin with `name:12:`. Drivers give the line as `0:12(5):`,
/// `ERROR: 0:12:` or `0(12) :`.
std::string located(std::string_view log, const std::string& name) {
  const std::size_t word = lowercase(log).find("error");
  if (word != std::string::npos) log.remove_prefix(log.rfind('\n', word) + 1);
  log = trimmed(log.substr(0, log.find('\n')));
  std::string_view rest = log.substr(log.starts_with("ERROR: ") ? 7 : 0);
  if (!rest.starts_with("0:") && !rest.starts_with("0(")) return formatted("{}: {}", name, log);
  rest.remove_prefix(2);
  const std::string_view line = rest.substr(0, rest.find_first_not_of("0123456789"));
  rest = trimmed(rest.substr(rest.find(':') + 1));
  return formatted("{}:{}: {}", name, line, rest.substr(rest.starts_with("error: ") ? 7 : 0));
}

}  // namespace

Programs::Programs(const Gl& gl, bool gles) : gl_(gl), version_(es_version) {
  // Desktop GLSL forgives what phones refuse, such as 1 for 1.0, so ES is used wherever it can be.
  std::string log;
  const unsigned probe = gles ? 0 : compile(Gl::fragment_shader, version_ + "void main() {}", log);
  if (!gles && probe == 0) version_ = "#version 330 core\n";
  if (probe != 0) gl_.DeleteShader(probe);
}

unsigned Programs::compile(unsigned stage, const std::string& text, std::string& log) const {
  const unsigned shader = gl_.CreateShader(stage);
  const char* start = text.c_str();
  gl_.ShaderSource(shader, 1, &start, nullptr);
  gl_.CompileShader(shader);
  // A lost context leaves this unchanged, which must not count as a compile error.
  int compiled = 1;
  gl_.GetShaderiv(shader, Gl::compile_status, &compiled);
  if (compiled != 0) return shader;
  std::array<char, 2048> message{};
  gl_.GetShaderInfoLog(shader, static_cast<int>(message.size()), nullptr, message.data());
  log = message.data();
  gl_.DeleteShader(shader);
  return 0;
}

Programs::Program Programs::link(const Shader::State* shader, std::size_t masks,
                                 const DrawPlan& plan, bool square) const {
  const auto fail = [shader](const std::string& log) {
    if (shader) throw Error(located(log, shader->name));
    throw InputError("this OpenGL driver refused the engine's shader: {}", log);
  };
  constexpr std::array knowing{"#define MODE_(x) x\n#define SLOT_(x) x\n",
                               "#define MODE_(x) 0.0\n#define SLOT_(x) 0.0\n",
                               "#define MODE_(x) 4.0\n#define SLOT_(x) 0.0\n"};
  const std::string head =
      version_ + knowing.at(plan.quads) +
      formatted("#define TEXTURES_ {}\n#define SHARPNESS_ {}\n", plan.textures, mipmap_sharpness) +
      (plan.geometry == DrawPlan::points ? "#define POINTS_\n" : "") +
      (shader ? "#define EFFECT_\n" : "") + (square ? "#define SQUARE_\n" : "") +
      (masks > 0 ? formatted("#define MASKS_ {}\n", masks) : "");
  Program program{gl_.CreateProgram()};
  for (const auto& [stage, text] :
       {std::pair{Gl::vertex_shader, head + quad_vertex_shader},
        std::pair{Gl::fragment_shader,
                  head + quad_fragment_shader + (shader ? shader->text : "") + "\n"}}) {
    std::string log;
    const unsigned part = compile(static_cast<unsigned>(stage), text, log);
    if (part == 0) fail(log);
    gl_.AttachShader(program.name, part);
    gl_.DeleteShader(part);
  }
  gl_.LinkProgram(program.name);
  int linked = 1;
  gl_.GetProgramiv(program.name, Gl::link_status, &linked);
  if (linked == 0) {
    std::array<char, 2048> log{};
    gl_.GetProgramInfoLog(program.name, static_cast<int>(log.size()), nullptr, log.data());
    fail(log.data());
  }
  std::array<int, textures_per_call> units{};
  std::iota(units.begin(), units.end(), 0);
  gl_.UseProgram(program.name);
  gl_.Uniform1iv(location(program, "textures_"), textures_per_call, units.data());
  return program;
}

int Programs::location(Program& program, std::string_view uniform) const {
  const auto found = program.locations.find(uniform);
  if (found != program.locations.end()) return found->second;
  const std::string name{uniform};
  return program.locations[name] = gl_.GetUniformLocation(program.name, name.c_str());
}

void Programs::use(const DrawCall& call, const DrawPlan& plan, Vec2 target_pixels,
                   bool to_texture) {
  const Shader::State* shader = call.material.shader.get();
  const bool square = std::any_of(call.textures.begin(), call.textures.end(),
                                  [](const auto& texture) { return !texture->smooth; });
  auto& known = programs_[call.masks.size() << 12U | plan.textures << 8U |
                          static_cast<std::size_t>(plan.quads << 4U | plan.geometry << 1U |
                                                   (square ? 1 : 0))];
  const std::string_view text = shader ? std::string_view{shader->text} : "";
  auto found = known.find(text);
  if (found == known.end())
    found = known.emplace(text, link(shader, call.masks.size(), plan, square)).first;
  Program& program = found->second;
  gl_.UseProgram(program.name);

  const Vec2 to_clip = Vec2{2, 2} / target_pixels;
  gl_.Uniform2fv(location(program, "to_clip_"), 1, &to_clip.x);
  const float height = to_texture ? -target_pixels.y : target_pixels.y;
  gl_.Uniform1fv(location(program, "height_"), 1, &height);
  std::array<float, 2 * textures_per_call> sizes{};
  for (std::size_t i = 0; i < call.textures.size(); ++i) {
    const Texture& texture = *call.textures[i];
    sizes[2 * i] = static_cast<float>(texture.smooth ? texture.width : -texture.width);
    sizes[2 * i + 1] = static_cast<float>(texture.smooth ? texture.height : -texture.height);
  }
  gl_.Uniform2fv(location(program, "sizes_"), textures_per_call, sizes.data());
  if (shader) set_own_uniforms(program, call.material);
  if (call.masks.empty()) return;
  std::array<float, 12 * most_masks> numbers{};
  auto next = numbers.begin();  // NOLINT(*-qualified-auto)
  for (const auto& [from, half, radius] : call.masks) {
    for (const Vec2 pair : {from.x, from.y, from.origin, {}, half, {radius, 0}}) {
      *next++ = pair.x;
      *next++ = pair.y;
    }
  }
  gl_.Uniform4fv(location(program, "masks_"), 3 * static_cast<int>(call.masks.size()),
                 numbers.data());
}

void Programs::set_own_uniforms(Program& program, const Material& material) const {
  gl_.Uniform1fv(location(program, "time"), 1, &material.time);
  const auto& [x, y, origin] = material.to_node;
  gl_.Uniform2fv(location(program, "to_node_"), 3,
                 std::array{x.x, x.y, y.x, y.y, origin.x, origin.y}.data());
  int unit = textures_per_call;
  for (const Shader::State::Uniform& uniform : material.shader->uniforms) {
    const int at = location(program, uniform.name);
    if (uniform.type == "sampler2D") {
      gl_.Uniform1iv(at, 1, &unit);
      ++unit;
    } else if (uniform.type == "int") {
      std::vector<int> whole(uniform.values.size());
      std::transform(uniform.values.begin(), uniform.values.end(), whole.begin(),
                     [](float value) { return static_cast<int>(value); });
      gl_.Uniform1iv(at, static_cast<int>(whole.size()), whole.data());
    } else if (uniform.components > 0) {
      const std::array set{gl_.Uniform1fv, gl_.Uniform2fv, gl_.Uniform3fv, gl_.Uniform4fv};
      set.at(static_cast<std::size_t>(uniform.components - 1))(
          at, static_cast<int>(uniform.values.size()) / uniform.components, uniform.values.data());
    }
  }
}

}  // namespace tumble::gfx
