#include "platform/window.hpp"

#include <utility>

#include <SDL3/SDL.h>

#include <tumble/core/error.hpp>
#include <tumble/data/json.hpp>

#include "platform/sdl/desktop_host.hpp"
#include "platform/sdl/event_source.hpp"
#include "platform/sdl/file_picker.hpp"
#include "platform/sdl/foreign_leaks.hpp"
#include "platform/sdl/system_requests.hpp"
#include "platform/system.hpp"

#ifdef TUMBLE_SANITIZED
// This override keeps the GL driver loaded. Once it is unloaded, everything that its globals held
// looks like a leak.
extern "C" int dlclose(void* /*library*/) { return 0; }
#endif

namespace tumble::platform {
namespace {

constexpr Uint32 subsystems = SDL_INIT_VIDEO | SDL_INIT_GAMEPAD;
constexpr float share_of_display = 0.9F;

void start_video(bool hidden) {
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_TOUCH_EVENTS, "0");
  SDL_SetHint(SDL_HINT_PEN_TOUCH_EVENTS, "0");  // A pen is the mouse, and must not press twice.
  // A text field shows what is being composed, and the input method shows its own candidates.
  SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, hidden ? "1" : "0");
#ifdef __linux__
  if (hidden) SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_DEFAULT);
#endif
  const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO);
  // With no display, SDL falls back on drivers that would run the game where no one can see it.
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  const bool unseen = (driver == "offscreen" || driver == "dummy") && !hidden &&
                      SDL_GetHint(SDL_HINT_VIDEO_DRIVER) == nullptr;
  if (!started || unseen) {
    if (started) SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw InputError("there is no display to open a window on; use --headless to run without one");
  }
  if (hidden) return;
#ifdef _WIN32
  // This keeps XInput loaded for good. Wine's has a thread that crashes if it is unloaded.
  SDL_LoadObject("XInput1_4.dll");
#endif
  SDL_InitSubSystem(SDL_INIT_GAMEPAD);  // The game still runs if this fails.
}

Vec2 fitted_to_display(Vec2 size) {
  SDL_Rect usable{};
  const SDL_DisplayID display = SDL_GetPrimaryDisplay();
  if (!SDL_GetDisplayUsableBounds(display, &usable)) return size;
  // Windows and X11 size a window in pixels, however small those are.
  size *= std::max(1.0F, SDL_GetDisplayContentScale(display));
  const Vec2 room = Vec2{usable.w, usable.h} * share_of_display / size;
  return size * std::min({1.0F, room.x, room.y});
}

void set_icon(SDL_Window* window, std::vector<Color> pixels, int width) {
  if (pixels.empty()) return;
  SDL_Surface* icon = SDL_CreateSurfaceFrom(width, static_cast<int>(pixels.size()) / width,
                                            SDL_PIXELFORMAT_RGBA32, pixels.data(), 4 * width);
  SDL_SetWindowIcon(window, icon);
  SDL_DestroySurface(icon);
}

}  // namespace

struct Window::State {
  bool open(const WindowDef& def, Vec2 size, bool as_gles);

  SDL_Window* window = nullptr;
  SDL_GLContext context = nullptr;
  bool gles = false;
  bool vsync = false;
  /// Whether the system has asked for the window to be drawn again.
  bool is_exposed = true;
  double last_present = 0;
  EventSource source;
  std::vector<Event> answers;
  DesktopHost host;
  FilePicker picker;
};

Window::Window(const WindowDef& def) : state_(std::make_unique<State>()) {
  state_->vsync = def.vsync;
  // D-Bus and GL drivers leak a little as they start.
  [[maybe_unused]] const ForeignLeaks ignored{};
  start_video(def.hidden);
  const Vec2 size = def.fit_display ? fitted_to_display(def.size) : def.size;
  if (!state_->open(def, size, false) && !state_->open(def, size, true)) {
    const std::string cause = SDL_GetError();
    SDL_QuitSubSystem(subsystems);
    throw InputError("drawing needs OpenGL 3.3 or OpenGL ES 3 ({}); --headless does not", cause);
  }
  set_icon(state_->window, {def.icon.begin(), def.icon.end()}, def.icon_width);
  SDL_GL_SetSwapInterval(def.vsync ? 1 : 0);
}

bool Window::State::open(const WindowDef& def, Vec2 size, bool as_gles) {
  gles = as_gles;
  SDL_GL_ResetAttributes();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                      gles ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, gles ? 0 : 3);
  // macOS gives a core context only if it is forward-compatible.
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, gles ? 0 : SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
  for (const SDL_GLAttr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
    SDL_GL_SetAttribute(channel, 8);
  }
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  const SDL_WindowFlags flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE |
                                SDL_WINDOW_HIGH_PIXEL_DENSITY |
                                (def.hidden ? SDL_WINDOW_HIDDEN : 0);
  window = SDL_CreateWindow(def.title.c_str(), std::max(1, static_cast<int>(std::lround(size.x))),
                            std::max(1, static_cast<int>(std::lround(size.y))), flags);
  if (!window) return false;
  context = SDL_GL_CreateContext(window);
  if (!context) SDL_DestroyWindow(window);
  return context != nullptr;
}

Window::~Window() {
  SDL_GL_DestroyContext(state_->context);
  SDL_DestroyWindow(state_->window);
  SDL_QuitSubSystem(subsystems);
}

Vec2 Window::pixels() const {
  int width = 0;
  int height = 0;
  SDL_GetWindowSizeInPixels(state_->window, &width, &height);
  return {std::max(1, width), std::max(1, height)};
}

Rect Window::safe_area() const { return {{}, pixels()}; }
float Window::pixels_per_point() const { return SDL_GetWindowDisplayScale(state_->window); }
bool Window::is_gles() const { return state_->gles; }

void Window::run(const SystemRequest& request) {
  if (request.kind == SystemRequest::full_screen) return toggle_full_screen(state_->window);
  if (request.kind == SystemRequest::pick_file) return state_->picker.open(state_->window);
  if (request.kind == SystemRequest::ask) return state_->host.ask(request);
  if (request.kind == SystemRequest::rumble) {
    const Value shake = parse_json(request.contents, "rumble");
    state_->source.pads.rumble(request.id, static_cast<float>(shake["strength"].number()),
                               static_cast<float>(shake["seconds"].number()));
  }
  if (request.kind < SystemRequest::full_screen) state_->answers.push_back(carry_out(request));
}

std::bitset<most_pads> Window::pads() const { return state_->source.pads.connected(); }

void Window::start_typing(const TextEdit& edit, Rect area) {
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(state_->window, &width, &height);
  const auto part = [](float share, int whole) {
    return static_cast<int>(std::clamp(share, 0.0F, 1.0F) * static_cast<float>(whole));
  };
  state_->source.typing.start(state_->window, edit,
                              {part(area.min.x, width), part(1 - area.max.y, height),
                               part(area.size().x, width), part(area.size().y, height)});
}

void Window::stop_typing() { state_->source.typing.stop(state_->window); }

void* gl_function(const char* name) { return reinterpret_cast<void*>(SDL_GL_GetProcAddress(name)); }

void Window::poll(std::vector<Event>& events) {
  for (Event& answer : std::exchange(state_->answers, {})) events.push_back(std::move(answer));
  state_->host.poll(events);
  state_->picker.poll(events);
  SDL_PumpEvents();  // Pump first, so that the size read below matches the events.
  if (SDL_HasEvent(SDL_EVENT_WINDOW_EXPOSED)) state_->is_exposed = true;
  int width = 0;
  int height = 0;
  SDL_GetWindowSize(state_->window, &width, &height);
  state_->source.poll({std::max(1, width), std::max(1, height)}, events);
}

// A run without vsync is being timed or filmed, so it draws every frame.
bool Window::keeps_picture() const { return state_->vsync && !state_->is_exposed; }

void Window::present(bool is_new) {
  if (is_new) SDL_GL_SwapWindow(state_->window);
  state_->is_exposed = false;
  if (!state_->vsync) return;
  // Some drivers ignore vsync, and most do for a covered window, so this sleeps to avoid a busy
  // loop. It sleeps too when there was nothing to show.
  const SDL_DisplayMode* mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(state_->window));
  const double period = 1.0 / (mode && mode->refresh_rate > 0 ? mode->refresh_rate : 60);
  const double taken = seconds_now() - state_->last_present;
  if (taken < period / 2) SDL_Delay(static_cast<Uint32>((0.9 * period - taken) * 1000));
  state_->last_present = seconds_now();
}

}  // namespace tumble::platform
