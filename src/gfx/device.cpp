#include "gfx/device.hpp"

#include <utility>

#include <tumble/core/error.hpp>

#include "gfx/shader_state.hpp"

namespace tumble::gfx {
namespace {

int whole(float pixels) { return static_cast<int>(std::lround(pixels)); }

struct Storage {
  int internal;
  unsigned format;
  unsigned type;
};

Storage storage_of(Texture::Kind kind, bool gles) {
  switch (kind) {
    case Texture::rgba4444: return {Gl::rgba4, Gl::rgba, Gl::unsigned_short_4444};
    case Texture::rgb565: return {gles ? Gl::rgb565 : Gl::rgb5, Gl::rgb, Gl::unsigned_short_565};
    case Texture::coverage: return {Gl::r8, Gl::red, Gl::unsigned_byte};
    default: return {Gl::rgba8, Gl::rgba, Gl::unsigned_byte};
  }
}

bool is_mipmapped(const Texture& texture) {
  return texture.kind < Texture::coverage && texture.smooth;
}

/// The source and destination blend factors for premultiplied colours, in the order of `Blend`.
constexpr std::array<std::pair<unsigned, unsigned>, 4> blend_factors{
    {{Gl::one, Gl::one_minus_src_alpha},
     {Gl::one, Gl::one},
     {Gl::dst_color, Gl::one_minus_src_alpha},
     {Gl::one, Gl::one_minus_src_color}}};

/// A browser does not name its renderer, and the web build has no room for what only llvmpipe
/// needs.
#ifdef __EMSCRIPTEN__
constexpr bool may_be_llvmpipe = false;
#else
constexpr bool may_be_llvmpipe = true;
#endif

bool is_llvmpipe(const Gl& gl) {
  const auto* renderer = reinterpret_cast<const char*>(gl.GetString(Gl::renderer));
  return renderer && std::string_view{renderer}.starts_with("llvmpipe");
}

}  // namespace

Device::Device(bool gles)
    : gles_(gles),
      is_llvmpipe_(may_be_llvmpipe && is_llvmpipe(gl_)),
      programs_(gl_, gles),
      buffers_(gl_, is_llvmpipe_) {
  if (is_llvmpipe_ && !gles) gl_.Enable(Gl::program_point_size);
  gl_.Enable(Gl::scissor_test);
  gl_.Enable(Gl::blend);
  gl_.PixelStorei(Gl::unpack_alignment, 1);
  int longest = 0;
  gl_.GetIntegerv(Gl::max_texture_size, &longest);
  if (longest > 0) longest_side_ = longest;
}

void Device::begin(Vec2 pixels) {
  std::erase_if(copies_, [this](const auto& entry) {
    const Copy& copy = entry.second;
    if (!copy.source.expired()) return false;
    gl_.DeleteTextures(1, &copy.name);
    if (copy.framebuffer != 0) gl_.DeleteFramebuffers(1, &copy.framebuffer);
    return true;
  });
  buffers_.sweep();
  frame_ = nullptr;
  frame_pixels_ = pixels;
  aim(nullptr);
}

void Device::aim(const Texture* texture) {
  aimed_at_ = texture ? texture : frame_.get();
  if (!aimed_at_) {
    gl_.BindFramebuffer(Gl::framebuffer, 0);
    return gl_.Viewport(0, 0, whole(frame_pixels_.x), whole(frame_pixels_.y));
  }
  Copy& copy = bind(*aimed_at_);
  const bool is_new = copy.framebuffer == 0;
  if (is_new) gl_.GenFramebuffers(1, &copy.framebuffer);
  gl_.BindFramebuffer(Gl::framebuffer, copy.framebuffer);
  gl_.Viewport(0, 0, aimed_at_->width, aimed_at_->height);
  if (!is_new) return;
  gl_.FramebufferTexture2D(Gl::framebuffer, Gl::color_attachment0, Gl::texture_2d, copy.name, 0);
  if (gl_.CheckFramebufferStatus(Gl::framebuffer) != Gl::framebuffer_complete) {
    throw InputError("this GPU cannot draw a picture of {} x {}", aimed_at_->width,
                     aimed_at_->height);
  }
}

Image Device::capture(Vec2 pixels, const std::function<void()>& draw) {
  begin(pixels);
  frame_ = std::make_shared<Texture>(Texture::target, whole(pixels.x), whole(pixels.y));
  aim(nullptr);
  draw();
  return read(*frame_);
}

Image Device::read(const Texture& texture) {
  aim(&texture);
  Image image = Image::blank(texture.width, texture.height);
  gl_.ReadPixels(0, 0, image.width, image.height, Gl::rgba, Gl::unsigned_byte, image.pixels.data());
  const auto row = [&image](int y) {
    return image.pixels.begin() + std::ptrdiff_t{y} * image.width;
  };
  for (int y = 0; y < image.height / 2; ++y) {
    std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
  }
  unpremultiply(image);
  return image;
}

void Device::scissor(Rect area) const {
  gl_.Scissor(whole(area.min.x), whole(area.min.y),
              std::max(0, whole(area.max.x) - whole(area.min.x)),
              std::max(0, whole(area.max.y) - whole(area.min.y)));
}

void Device::clear(Rect area, Color color) {
  scissor(area);
  const float alpha = static_cast<float>(color.a) / 255;
  const auto share = [alpha](float channel) { return channel / 255 * alpha; };
  gl_.ClearColor(share(color.r), share(color.g), share(color.b), alpha);
  gl_.Clear(Gl::color_buffer_bit);
}

void Device::draw(const DrawCall& call) {
  const DrawPlan plan =
      may_be_llvmpipe && is_llvmpipe_ ? plan_for_llvmpipe(call) : plan_for_gpu(call);
  unsigned unit = 0;
  const auto bind_next = [&](const Texture* texture, Use use = Use::quads) {
    gl_.ActiveTexture(Gl::texture0 + unit++);
    bind(texture && texture != aimed_at_ ? *texture : *blank_, use);
  };
  for (const auto& texture : call.textures)
    bind_next(texture.get(), plan.needs_mipmaps ? Use::quads : Use::large_quads);
  while (unit < textures_per_call) bind_next(nullptr);
  if (call.material.shader) {
    for (const Shader::State::Uniform& uniform : call.material.shader->uniforms) {
      if (uniform.type != "sampler2D") continue;
      const Texture* texture = uniform.texture.get();
      const bool repeats = uniform.repeats.value_or(texture && texture->kind != Texture::target);
      bind_next(texture, repeats ? Use::repeating_sampler : Use::clamped_sampler);
    }
  }
  programs_.use(call, plan, aimed_at_ ? Vec2{aimed_at_->width, aimed_at_->height} : frame_pixels_,
                aimed_at_ != nullptr);
  const auto [source, destination] =
      blend_factors.at(static_cast<std::size_t>(call.material.blend));
  if (call.material.erases)
    gl_.BlendFuncSeparate(Gl::zero, Gl::one_minus_src_alpha, Gl::zero, Gl::one_minus_src_alpha);
  else
    gl_.BlendFuncSeparate(source, destination, Gl::one, Gl::one_minus_src_alpha);
  scissor(call.clip);
  buffers_.draw(call, plan.geometry);
}

void Device::fill(const Texture& texture, bool flipped) const {
  const auto [internal, format, type] = storage_of(texture.kind, gles_);
  std::optional<Texture> changed = texture.shrunk_to(longest_side_);
  if (flipped) changed = (changed ? *changed : texture).flipped();
  const Texture& sent = changed ? *changed : texture;
  gl_.TexImage2D(Gl::texture_2d, 0, internal, sent.width, sent.height, 0, format, type,
                 sent.bytes.empty() ? nullptr : sent.bytes.data());
  if (is_mipmapped(texture)) gl_.GenerateMipmap(Gl::texture_2d);
}

Device::Copy& Device::bind(const Texture& texture, Use use) {
  const bool is_for_quads = use == Use::quads || use == Use::large_quads;
  const Use copy_for = texture.kind == Texture::target || is_for_quads ? Use::quads : use;
  Copy& copy = copies_[{&texture, copy_for}];
  if (copy.name == 0) gl_.GenTextures(1, &copy.name);
  gl_.BindTexture(Gl::texture_2d, copy.name);
  if (copy.source.expired() || copy.revision != texture.revision) {
    copy.source = texture.weak_from_this();
    copy.revision = texture.revision;
    copy.use.reset();
    fill(texture, copy_for != Use::quads);
  }
  if (std::exchange(copy.use, use) == use) return copy;

  // The engine's shader keeps texels crisp by choosing where it samples, for which it needs linear
  // filtering.
  const int filter = texture.smooth || is_for_quads ? Gl::linear : Gl::nearest;
  const int wrap = use == Use::repeating_sampler ? Gl::repeat : Gl::clamp_to_edge;
  gl_.TexParameteri(
      Gl::texture_2d, Gl::texture_min_filter,
      is_mipmapped(texture) && use != Use::large_quads ? Gl::linear_mipmap_linear : filter);
  gl_.TexParameteri(Gl::texture_2d, Gl::texture_mag_filter, filter);
  gl_.TexParameteri(Gl::texture_2d, Gl::texture_wrap_s, wrap);
  gl_.TexParameteri(Gl::texture_2d, Gl::texture_wrap_t, wrap);
  return copy;
}

}  // namespace tumble::gfx
