#pragma once

#include <cstddef>

// The part of OpenGL that we use, all of it common to 3.3 core, ES 3 and WebGL 2. It is declared
// here because no one system header has it on every platform.
namespace tumble::gfx {

#ifdef _WIN32
#define TUMBLE_GL_CALL __stdcall
#else
#define TUMBLE_GL_CALL
#endif

// clang-format off
#define TUMBLE_GL_FUNCTIONS(F) \
  F(void, ActiveTexture, unsigned) \
  F(void, AttachShader, unsigned, unsigned) \
  F(void, BindBuffer, unsigned, unsigned) \
  F(void, BindFramebuffer, unsigned, unsigned) \
  F(void, BindTexture, unsigned, unsigned) \
  F(void, BindVertexArray, unsigned) \
  F(void, BlendFuncSeparate, unsigned, unsigned, unsigned, unsigned) \
  F(void, BufferData, unsigned, std::ptrdiff_t, const void*, unsigned) \
  F(unsigned, CheckFramebufferStatus, unsigned) \
  F(void, Clear, unsigned) \
  F(void, ClearColor, float, float, float, float) \
  F(void, CompileShader, unsigned) \
  F(unsigned, CreateProgram, void) \
  F(unsigned, CreateShader, unsigned) \
  F(void, DeleteBuffers, int, const unsigned*) \
  F(void, DeleteFramebuffers, int, const unsigned*) \
  F(void, DeleteShader, unsigned) \
  F(void, DeleteTextures, int, const unsigned*) \
  F(void, DrawArraysInstanced, unsigned, int, int, int) \
  F(void, DrawElements, unsigned, int, unsigned, const void*) \
  F(void, Enable, unsigned) \
  F(void, EnableVertexAttribArray, unsigned) \
  F(void, FramebufferTexture2D, unsigned, unsigned, unsigned, unsigned, int) \
  F(void, GenBuffers, int, unsigned*) \
  F(void, GenFramebuffers, int, unsigned*) \
  F(void, GenTextures, int, unsigned*) \
  F(void, GenVertexArrays, int, unsigned*) \
  F(void, GenerateMipmap, unsigned) \
  F(void, GetIntegerv, unsigned, int*) \
  F(void, GetProgramInfoLog, unsigned, int, int*, char*) \
  F(void, GetProgramiv, unsigned, unsigned, int*) \
  F(void, GetShaderInfoLog, unsigned, int, int*, char*) \
  F(void, GetShaderiv, unsigned, unsigned, int*) \
  F(const unsigned char*, GetString, unsigned) \
  F(int, GetUniformLocation, unsigned, const char*) \
  F(void, LinkProgram, unsigned) \
  F(void, PixelStorei, unsigned, int) \
  F(void, ReadPixels, int, int, int, int, unsigned, unsigned, void*) \
  F(void, Scissor, int, int, int, int) \
  F(void, ShaderSource, unsigned, int, const char* const*, const int*) \
  F(void, TexImage2D, unsigned, int, int, int, int, int, unsigned, unsigned, const void*) \
  F(void, TexParameteri, unsigned, unsigned, int) \
  F(void, Uniform1fv, int, int, const float*) \
  F(void, Uniform1iv, int, int, const int*) \
  F(void, Uniform2fv, int, int, const float*) \
  F(void, Uniform3fv, int, int, const float*) \
  F(void, Uniform4fv, int, int, const float*) \
  F(void, UseProgram, unsigned) \
  F(void, VertexAttribDivisor, unsigned, unsigned) \
  F(void, VertexAttribPointer, unsigned, int, unsigned, unsigned char, int, const void*) \
  F(void, Viewport, int, int, int, int)
// clang-format on

struct Gl {
  /// Loads the GL functions. A context must be current.
  Gl();

#define TUMBLE_GL_MEMBER(Result, name, ...) Result(TUMBLE_GL_CALL* name)(__VA_ARGS__) = nullptr;
  TUMBLE_GL_FUNCTIONS(TUMBLE_GL_MEMBER)
#undef TUMBLE_GL_MEMBER

  static constexpr int array_buffer = 0x8892;
  static constexpr int blend = 0x0be2;
  static constexpr int clamp_to_edge = 0x812f;
  static constexpr int color_attachment0 = 0x8ce0;
  static constexpr int color_buffer_bit = 0x4000;
  static constexpr int compile_status = 0x8b81;
  static constexpr int dst_color = 0x0306;
  static constexpr int element_array_buffer = 0x8893;
  static constexpr int float_type = 0x1406;
  static constexpr int fragment_shader = 0x8b30;
  static constexpr int framebuffer = 0x8d40;
  static constexpr int framebuffer_complete = 0x8cd5;
  static constexpr int linear = 0x2601;
  static constexpr int linear_mipmap_linear = 0x2703;
  static constexpr int link_status = 0x8b82;
  static constexpr int max_texture_size = 0x0d33;
  static constexpr int nearest = 0x2600;
  static constexpr int one = 1;
  static constexpr int one_minus_src_alpha = 0x0303;
  static constexpr int one_minus_src_color = 0x0301;
  static constexpr int points = 0;
  static constexpr int program_point_size = 0x8642;
  static constexpr int r8 = 0x8229;
  static constexpr int red = 0x1903;
  static constexpr int renderer = 0x1f01;
  static constexpr int repeat = 0x2901;
  static constexpr int rgb = 0x1907;
  static constexpr int rgb5 = 0x8050;
  static constexpr int rgb565 = 0x8d62;
  static constexpr int rgba = 0x1908;
  static constexpr int rgba4 = 0x8056;
  static constexpr int rgba8 = 0x8058;
  static constexpr int scissor_test = 0x0c11;
  static constexpr int static_draw = 0x88e4;
  static constexpr int stream_draw = 0x88e0;
  static constexpr int texture0 = 0x84c0;
  static constexpr int texture_2d = 0x0de1;
  static constexpr int texture_mag_filter = 0x2800;
  static constexpr int texture_min_filter = 0x2801;
  static constexpr int texture_wrap_s = 0x2802;
  static constexpr int texture_wrap_t = 0x2803;
  static constexpr int triangle_strip = 5;
  static constexpr int triangles = 4;
  static constexpr int unpack_alignment = 0x0cf5;
  static constexpr int unsigned_byte = 0x1401;
  static constexpr int unsigned_int = 0x1405;
  static constexpr int unsigned_short_4444 = 0x8033;
  static constexpr int unsigned_short_565 = 0x8363;
  static constexpr int vertex_shader = 0x8b31;
  static constexpr int zero = 0;
};

}  // namespace tumble::gfx
