#include "gfx/quad_buffers.hpp"

#include <utility>

namespace tumble::gfx {

QuadBuffers::QuadBuffers(const Gl& gl, bool has_corners) : gl_(gl), has_corners_(has_corners) {
  unsigned name = 0;
  gl_.GenVertexArrays(1, &name);
  gl_.BindVertexArray(name);
  gl_.GenBuffers(1, &stream_.name);
  if (!has_corners_) return;
  std::vector<std::uint32_t> triangles;
  for (std::uint32_t first = 0; first < 4 * quads_per_call; first += 4)
    triangles.insert(triangles.end(),
                     {first, first + 1, first + 2, first + 2, first + 1, first + 3});
  gl_.GenBuffers(1, &name);
  gl_.BindBuffer(Gl::element_array_buffer, name);
  gl_.BufferData(Gl::element_array_buffer,
                 static_cast<std::ptrdiff_t>(std::span{triangles}.size_bytes()), triangles.data(),
                 Gl::static_draw);
}

void QuadBuffers::use(unsigned buffer) {
  if (std::exchange(bound_, buffer) == buffer) return;
  gl_.BindBuffer(Gl::array_buffer, buffer);
  unsigned location = 0;
  const auto attribute = [&](int count, unsigned type, bool normalized, std::size_t offset) {
    gl_.EnableVertexAttribArray(location);
    gl_.VertexAttribPointer(location, count, type, normalized ? 1 : 0, sizeof(Quad),
                            reinterpret_cast<const void*>(offset));  // NOLINT(*-no-int-to-ptr)
    gl_.VertexAttribDivisor(location++, has_corners_ ? 0 : 1);
  };
  attribute(2, Gl::float_type, false, offsetof(Quad, origin));
  attribute(4, Gl::float_type, false, offsetof(Quad, x));
  attribute(4, Gl::float_type, false, offsetof(Quad, values));
  attribute(4, Gl::unsigned_byte, true, offsetof(Quad, color));
  attribute(4, Gl::unsigned_byte, false, offsetof(Quad, mode));
}

void QuadBuffers::fill(std::span<const Quad> quads, DrawPlan::Geometry geometry, unsigned usage) {
  if (geometry == DrawPlan::corners) {
    corners_.clear();
    for (const Quad& quad : quads) corners_.insert(corners_.end(), 4, quad);
    quads = corners_;
  }
  gl_.BufferData(Gl::array_buffer, static_cast<std::ptrdiff_t>(quads.size_bytes()), quads.data(),
                 usage);
}

void QuadBuffers::draw(const DrawCall& call, DrawPlan::Geometry geometry) {
  Buffer& buffer = call.recording ? kept_[call.recording] : stream_;
  if (buffer.name == 0) gl_.GenBuffers(1, &buffer.name);
  use(buffer.name);
  if (std::exchange(buffer.filled_for, geometry) != geometry || !call.recording)
    fill(call.quads, geometry, call.recording ? Gl::static_draw : Gl::stream_draw);
  const auto count = static_cast<int>(call.quads.size());
  switch (geometry) {
    case DrawPlan::instances: return gl_.DrawArraysInstanced(Gl::triangle_strip, 0, 4, count);
    case DrawPlan::corners:
      return gl_.DrawElements(Gl::triangles, 6 * count, Gl::unsigned_int, nullptr);
    case DrawPlan::points: return gl_.DrawArraysInstanced(Gl::points, 0, count, 1);
  }
}

void QuadBuffers::sweep() {
  use(stream_.name);
  std::erase_if(kept_, [this](const auto& entry) {
    if (entry.first.expired()) gl_.DeleteBuffers(1, &entry.second.name);
    return entry.first.expired();
  });
}

}  // namespace tumble::gfx
