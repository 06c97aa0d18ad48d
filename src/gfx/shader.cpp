#include <tumble/core/error.hpp>
#include <utility>

#include "core/check.hpp"
#include "core/names.hpp"
#include "core/spelling.hpp"
#include "gfx/shader_state.hpp"

namespace tumble {
namespace {

using Uniform = Shader::State::Uniform;
using Tokens = std::vector<std::string_view>;

bool is_letter(char c) {
  return c == '_' || is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Splits GLSL into words and single punctuation marks, and drops its comments.
Tokens tokens_of(std::string_view source) {
  Tokens tokens;
  while (!(source = trimmed(source)).empty()) {
    std::size_t size = 1;
    if (source.starts_with("//")) {
      size = source.find('\n');
    } else if (source.starts_with("/*")) {
      size = std::min(source.find("*/", 2), source.size()) + 2;
    } else {
      while (is_letter(source[0]) && size < source.size() && is_letter(source[size])) ++size;
      tokens.emplace_back(source.substr(0, size));
    }
    source.remove_prefix(std::min(size, source.size()));
  }
  return tokens;
}

int components_of(std::string_view type) {
  if (type == "float" || type == "int" || type == "bool") return 1;
  return type == "vec2" || type == "vec3" || type == "vec4" ? type[3] - '0' : 0;
}

/// Finds the uniforms that a shader declares. They are parsed here, not asked of the driver, so
/// that a game with no window has its names checked too.
std::vector<Uniform> uniforms_of(const Tokens& tokens) {
  std::vector<Uniform> uniforms;
  for (std::size_t i = 0; i + 3 < tokens.size(); ++i) {
    if (tokens[i] != "uniform") continue;
    i += tokens[i + 1] == "lowp" || tokens[i + 1] == "mediump" || tokens[i + 1] == "highp" ? 2 : 1;
    const std::size_t type = i;
    for (; i + 2 < tokens.size() && tokens[i] != ";"; ++i) {
      if (i != type && tokens[i] != ",") continue;
      const int components = components_of(tokens[type]);
      uniforms.push_back({std::string{tokens[i + 1]}, std::string{tokens[type]},
                          tokens[i + 2] == "[", components,
                          std::vector<float>(static_cast<std::size_t>(components))});
    }
  }
  return uniforms;
}

void assemble(Shader::State& state) {
  state.text.clear();
  for (const std::string& feature : state.features)
    state.text += formatted("#define {} 1\n", feature);
  state.text.append("#line 1\n") += state.source;
}

Shader::State& state_of(const Shader& shader) {
  if (!Shader::State::of(shader)) throw Error("this shader is empty: it was never given a source");
  return *Shader::State::of(shader);
}

Uniform& uniform_of(const Shader& shader, std::string_view name) {
  std::vector<std::string> names;
  for (Uniform& uniform : state_of(shader).uniforms) {
    if (uniform.name == name) return uniform;
    names.push_back(uniform.name);
  }
  throw Error("{}: there is no uniform \"{}\"{}", state_of(shader).name, name,
              suggestion(name, names));
}

Uniform& sampler_of(const Shader& shader, std::string_view name) {
  Uniform& found = uniform_of(shader, name);
  if (found.type != "sampler2D")
    throw Error("{}: \"{}\" is a {}, not a sampler2D", state_of(shader).name, name, found.type);
  return found;
}

}  // namespace

Shader::Shader(std::string source, std::string name)
    : state_(std::make_shared<State>(State{std::move(name), std::move(source)})) {
  const Tokens& tokens = state_->words = tokens_of(state_->source);
  if (std::find(tokens.begin(), tokens.end(), "effect") == tokens.end()) {
    throw Error("{}: a shader must define `vec4 effect(vec2 uv)`", state_->name);
  }
  state_->uniforms = uniforms_of(tokens);
  state_->asks_node_point = std::find(tokens.begin(), tokens.end(), "node_point") != tokens.end();
  state_->asks_time = std::find(tokens.begin(), tokens.end(), "time") != tokens.end();
  const auto images = std::count_if(state_->uniforms.begin(), state_->uniforms.end(),
                                    [](const Uniform& each) { return each.type == "sampler2D"; });
  if (std::cmp_greater(images, State::most_images)) {
    throw Error("{}: a shader has at most {} samplers", state_->name, State::most_images);
  }
  assemble(*state_);
}

void Shader::set(std::string_view uniform, float value) const { set_numbers(uniform, {value}); }
void Shader::set(std::string_view uniform, Vec2 value) const {
  set_numbers(uniform, {value.x, value.y});
}

void Shader::set(std::string_view uniform, Color value) const {
  std::vector<float> shares;
  for (const float channel : {value.r, value.g, value.b, value.a}) shares.push_back(channel / 255);
  if (uniform_of(*this, uniform).components == 3) shares.pop_back();
  set_numbers(uniform, shares);
}

void Shader::set_numbers(std::string_view uniform, const std::vector<float>& values) const {
  Uniform& found = uniform_of(*this, uniform);
  const auto each = static_cast<std::size_t>(found.components);
  if (each == 0 || values.empty() ||
      (found.is_array ? values.size() % each != 0 : values.size() != each)) {
    throw Error("{}: \"{}\" is a {}, which cannot be set from {} number{}", state_->name, uniform,
                found.type, values.size(), values.size() == 1 ? "" : "s");
  }
  for (const float value : values) check::finite(uniform, value);
  if (found.values != values) ++state_->revision;
  found.values = values;
}

void Shader::set_image(std::string_view uniform, std::string image) const {
  sampler_of(*this, uniform).image = std::move(image);
  ++state_->revision;
}

void Shader::set_repeat(std::string_view uniform, bool on) const {
  sampler_of(*this, uniform).repeats = on;
  ++state_->revision;
}

void Shader::set_feature(std::string_view feature, bool on) const {
  State& state = state_of(*this);
  if (state.features.contains(feature) == on && on) return;
  if (std::find(state.words.begin(), state.words.end(), feature) == state.words.end()) {
    throw Error("{}: the source never tests \"{}\"", state.name, feature);
  }
  if (on)
    state.features.emplace(feature);
  else
    state.features.erase(std::string{feature});
  assemble(state);
  ++state.revision;
}

}  // namespace tumble
