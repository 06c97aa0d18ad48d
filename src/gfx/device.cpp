#include "gfx/device.hpp"

#include <numeric>

#include <tumble/core/error.hpp>

#include "gfx/quad_shader.hpp"

namespace tumble::gfx {
namespace {

int whole(float pixels) { return static_cast<int>(std::lround(pixels)); }

}  // namespace

Device::Device(bool gles) {
  const unsigned program = link_program(gles);
  gl_.UseProgram(program);
  to_clip_ = gl_.GetUniformLocation(program, "to_clip");
  std::array<int, textures_per_call> units{};
  std::iota(units.begin(), units.end(), 0);
  gl_.Uniform1iv(gl_.GetUniformLocation(program, "textures"), textures_per_call, units.data());
  describe_quads();
  gl_.Enable(Gl::scissor_test);
  gl_.Enable(Gl::blend);
  gl_.BlendFunc(Gl::one, Gl::one_minus_src_alpha);
}

unsigned Device::link_program(bool gles) const {
  const unsigned program = gl_.CreateProgram();
  const auto attach = [&](unsigned stage, const char* body) {
    const std::array source{
        gles ? "#version 300 es\nprecision highp float;\n" : "#version 330 core\n", body};
    const unsigned shader = gl_.CreateShader(stage);
    gl_.ShaderSource(shader, 2, source.data(), nullptr);
    gl_.CompileShader(shader);
    gl_.AttachShader(program, shader);
  };
  attach(Gl::vertex_shader, quad_vertex_shader);
  attach(Gl::fragment_shader, quad_fragment_shader);
  gl_.LinkProgram(program);
  int linked = 0;
  gl_.GetProgramiv(program, Gl::link_status, &linked);
  if (linked == 0) {
    std::array<char, 1024> log{};
    gl_.GetProgramInfoLog(program, static_cast<int>(log.size()), nullptr, log.data());
    throw InputError("this OpenGL driver refused the engine's shader: {}", log.data());
  }
  return program;
}

void Device::describe_quads() const {
  unsigned name = 0;
  gl_.GenVertexArrays(1, &name);
  gl_.BindVertexArray(name);
  gl_.GenBuffers(1, &name);
  gl_.BindBuffer(Gl::array_buffer, name);
  unsigned location = 0;
  const auto attribute = [&](int count, unsigned type, bool normalized, std::size_t offset) {
    gl_.EnableVertexAttribArray(location);
    gl_.VertexAttribPointer(location, count, type, normalized ? 1 : 0, sizeof(Quad),
                            reinterpret_cast<const void*>(offset));  // NOLINT(*-no-int-to-ptr)
    gl_.VertexAttribDivisor(location++, 1);
  };
  attribute(2, Gl::float_type, false, offsetof(Quad, origin));
  attribute(4, Gl::float_type, false, offsetof(Quad, x));
  attribute(4, Gl::float_type, false, offsetof(Quad, values));
  attribute(4, Gl::unsigned_byte, true, offsetof(Quad, color));
  attribute(2, Gl::unsigned_byte, false, offsetof(Quad, mode));
}

void Device::begin(Vec2 pixels) {
  std::erase_if(copies_, [this](const auto& entry) {
    if (entry.second.source.expired()) gl_.DeleteTextures(1, &entry.second.name);
    return entry.second.source.expired();
  });
  gl_.Viewport(0, 0, whole(pixels.x), whole(pixels.y));
  gl_.Uniform2f(to_clip_, 2 / pixels.x, 2 / pixels.y);
}

Image Device::capture(Vec2 pixels, const std::function<void()>& draw) {
  struct Offscreen {
    const Gl& gl;
    unsigned texture = 0;
    unsigned framebuffer = 0;
    ~Offscreen() {
      gl.BindFramebuffer(Gl::framebuffer, 0);
      gl.DeleteFramebuffers(1, &framebuffer);
      gl.DeleteTextures(1, &texture);
    }
  } made{gl_};
  Image image{whole(pixels.x), whole(pixels.y)};
  gl_.GenTextures(1, &made.texture);
  gl_.BindTexture(Gl::texture_2d, made.texture);
  gl_.TexImage2D(Gl::texture_2d, 0, Gl::rgba8, image.width, image.height, 0, Gl::rgba,
                 Gl::unsigned_byte, nullptr);
  gl_.GenFramebuffers(1, &made.framebuffer);
  gl_.BindFramebuffer(Gl::framebuffer, made.framebuffer);
  gl_.FramebufferTexture2D(Gl::framebuffer, Gl::color_attachment0, Gl::texture_2d, made.texture, 0);
  if (gl_.CheckFramebufferStatus(Gl::framebuffer) != Gl::framebuffer_complete) {
    throw InputError("this GPU cannot draw a picture of {} x {}", image.width, image.height);
  }
  begin(pixels);
  draw();
  image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
  gl_.ReadPixels(0, 0, image.width, image.height, Gl::rgba, Gl::unsigned_byte, image.pixels.data());
  const auto row = [&image](int y) {
    return image.pixels.begin() + std::ptrdiff_t{y} * image.width;
  };
  for (int y = 0; y < image.height / 2; ++y) {
    std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
  }
  return image;
}

void Device::scissor(Rect area) const {
  gl_.Scissor(whole(area.min.x), whole(area.min.y),
              std::max(0, whole(area.max.x) - whole(area.min.x)),
              std::max(0, whole(area.max.y) - whole(area.min.y)));
}

void Device::clear(Rect area, Color color) {
  scissor(area);
  const auto share = [](float channel) { return channel / 255; };
  gl_.ClearColor(share(color.r), share(color.g), share(color.b), 1);
  gl_.Clear(Gl::color_buffer_bit);
}

void Device::draw(std::span<const Quad> quads, std::span<const Texture* const> textures,
                  Rect clip) {
  for (unsigned slot = 0; slot < textures_per_call; ++slot) {
    gl_.ActiveTexture(Gl::texture0 + slot);
    bind(slot < textures.size() ? *textures[slot] : *blank_);
  }
  scissor(clip);
  gl_.BufferData(Gl::array_buffer, static_cast<std::ptrdiff_t>(quads.size_bytes()), quads.data(),
                 Gl::stream_draw);
  gl_.DrawArraysInstanced(Gl::triangle_strip, 0, 4, static_cast<int>(quads.size()));
}

void Device::bind(const Texture& texture) {
  Copy& copy = copies_[&texture];
  if (copy.name == 0) gl_.GenTextures(1, &copy.name);
  gl_.BindTexture(Gl::texture_2d, copy.name);
  if (!copy.source.expired() && copy.revision == texture.revision) return;

  copy.source = texture.weak_from_this();
  copy.revision = texture.revision;
  const bool color = texture.channels == 4;
  gl_.TexImage2D(Gl::texture_2d, 0, color ? Gl::rgba8 : Gl::r8, texture.width, texture.height, 0,
                 color ? Gl::rgba : Gl::red, Gl::unsigned_byte, texture.bytes.data());
  if (color) gl_.GenerateMipmap(Gl::texture_2d);
  gl_.TexParameteri(Gl::texture_2d, Gl::texture_min_filter,
                    color ? Gl::linear_mipmap_linear : Gl::linear);
  gl_.TexParameteri(Gl::texture_2d, Gl::texture_mag_filter, Gl::linear);
  gl_.TexParameteri(Gl::texture_2d, Gl::texture_wrap_s, Gl::clamp_to_edge);
  gl_.TexParameteri(Gl::texture_2d, Gl::texture_wrap_t, Gl::clamp_to_edge);
}

}  // namespace tumble::gfx
