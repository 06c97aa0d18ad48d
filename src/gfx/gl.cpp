#include "gfx/gl.hpp"

#include <tumble/core/error.hpp>

#include "platform/window.hpp"

namespace tumble::gfx {
namespace {

template <class Function>
void load(Function& function, const char* name) {
  function = reinterpret_cast<Function>(platform::Window::gl_function(name));
  if (!function) throw InputError("this OpenGL driver lacks {}", name);
}

}  // namespace

Gl::Gl() {
#define TUMBLE_GL_LOAD(Result, name, ...) load(name, "gl" #name);
  TUMBLE_GL_FUNCTIONS(TUMBLE_GL_LOAD)
#undef TUMBLE_GL_LOAD
}

}  // namespace tumble::gfx
