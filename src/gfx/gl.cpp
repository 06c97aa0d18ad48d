#include "gfx/gl.hpp"

#include <tumble/core/error.hpp>

#include "platform/window.hpp"

#ifdef __EMSCRIPTEN__
// The functions are linked by name, one by one, so that the web build includes no others.
#define TUMBLE_GL_DECLARE(Result, name, ...) extern "C" Result gl##name(__VA_ARGS__);
TUMBLE_GL_FUNCTIONS(TUMBLE_GL_DECLARE)
#define TUMBLE_GL_LOAD(Result, name, ...) name = gl##name;
#else
#define TUMBLE_GL_LOAD(Result, name, ...) load(name, "gl" #name);
#endif

namespace tumble::gfx {
namespace {

template <class Function>
[[maybe_unused]] void load(Function& function, const char* name) {
  function = reinterpret_cast<Function>(platform::gl_function(name));
  if (!function) throw InputError("this OpenGL driver lacks {}", name);
}

}  // namespace

Gl::Gl() { TUMBLE_GL_FUNCTIONS(TUMBLE_GL_LOAD) }

}  // namespace tumble::gfx
